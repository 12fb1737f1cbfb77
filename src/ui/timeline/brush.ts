import type { Severity, TimeRange } from '../../model/timeline';
import type { Palette } from './palette.svelte';
import { lengthOf } from './ranges';

const MOST_REMEMBERED_WIDTHS = 5000;

const widths = new Map<string, number>();

/** Draws in CSS pixels, on whole device pixels, along a time axis. */
export class Brush {
  private font = '';

  private constructor(
    readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
    readonly view: TimeRange,
    readonly width: number,
    readonly height: number,
    private readonly ratio: number,
  ) {}

  /** Sizes and clears the canvas. */
  static on(
    canvas: HTMLCanvasElement,
    palette: Palette,
    view: TimeRange,
    size: { width: number; height: number; ratio: number },
  ): Brush | undefined {
    const { width, height, ratio } = size;
    const context = canvas.getContext('2d');
    if (!context || width <= 0 || height <= 0) return undefined;
    const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== columns || canvas.height !== rows)
      Object.assign(canvas, { width: columns, height: rows });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width, height);
    context.textBaseline = 'middle';
    return new Brush(context, palette, view, width, height, ratio);
  }

  x(ms: number): number {
    return ((ms - this.view.fromMs) / lengthOf(this.view)) * this.width;
  }

  /** The same, kept near the canvas: far coordinates lose precision. */
  nearX(ms: number): number {
    return Math.max(-8, Math.min(this.width + 8, this.x(ms)));
  }

  colour(severity: Severity): string {
    return this.palette[severity === 'neutral' ? 'text-muted' : severity];
  }

  rect(fill: string | CanvasGradient, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = fill;
    this.context.fillRect(this.snap(x), this.snap(y), this.snap(width), this.snap(height));
  }

  dashes(colour: string, x: number, top: number, bottom: number): void {
    for (let y = top; y < bottom; y += 7) this.rect(colour, x, y, 1, Math.min(4, bottom - y));
  }

  measure(text: string, weight = 400): number {
    const key = `${weight} ${text}`;
    let width = widths.get(key);
    if (width === undefined) {
      this.setWeight(weight);
      width = this.context.measureText(text).width;
      if (widths.size > MOST_REMEMBERED_WIDTHS) widths.clear();
      widths.set(key, width);
    }
    return width;
  }

  /** As much of the text as fits, or nothing where that is too little to read. */
  fit(text: string, room: number, weight = 400): string {
    const width = this.measure(text, weight);
    if (width <= room) return text;
    let length = Math.floor((text.length * room) / width);
    while (length > 3 && this.measure(`${text.slice(0, length)}…`, weight) > room) length--;
    return length > 3 ? `${text.slice(0, length).trimEnd()}…` : '';
  }

  text(colour: string, text: string, x: number, middle: number, weight = 400): void {
    this.setWeight(weight);
    this.context.fillStyle = colour;
    this.context.fillText(text, this.snap(x), this.snap(middle + 0.5));
  }

  private setWeight(weight: number): void {
    const font = `${weight} 12px ${this.palette.font}`;
    if (font !== this.font) this.context.font = this.font = font;
  }

  private snap(length: number): number {
    return Math.round(length * this.ratio) / this.ratio;
  }
}

/** A six-digit hex colour, seen through. The build may have shortened it to three. */
export function tint(colour: string, opacity: number): string {
  const full = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return (
    full +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, '0')
  );
}
