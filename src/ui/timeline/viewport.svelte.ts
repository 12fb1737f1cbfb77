import type { TimeRange } from '../../model/timeline';
import { setParams, timeParam } from '../address.svelte';
import { confined, lengthOf, padded, shifted, union, zoomed } from './ranges';

/** A gesture becomes one step of the browser's history once it has rested this long. */
const SETTLE_MS = 350;

export function rangeParam(from: string, to: string): TimeRange | null {
  const [fromMs, toMs] = [timeParam(from), timeParam(to)];
  return fromMs !== null && toMs !== null && fromMs < toMs ? { fromMs, toMs } : null;
}

export function selectRange(range: TimeRange | null): void {
  setParams({ from: range?.fromMs, to: range?.toMs });
}

/** The stretch of time on show. It lives in the address, as `start` and `end`. */
export class Viewport {
  private moving = $state.raw<TimeRange | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly bounds: () => { home: TimeRange; extent: TimeRange }) {
    $effect(() => {
      const drop = (): void => {
        clearTimeout(this.timer);
        this.moving = null;
      };
      addEventListener('hashchange', drop);
      return () => {
        removeEventListener('hashchange', drop);
        clearTimeout(this.timer);
      };
    });
  }

  get whole(): TimeRange {
    const { home, extent } = this.bounds();
    return union(home, padded(extent));
  }

  get range(): TimeRange {
    return confined(this.moving ?? rangeParam('start', 'end') ?? this.bounds().home, this.limits);
  }

  private get limits(): TimeRange {
    return padded(this.whole, 0.5);
  }

  /** Follows a gesture. */
  move(range: TimeRange): void {
    this.moving = confined(range, this.limits);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE_MS);
  }

  zoom(factor: number, anchor = 0.5): void {
    this.move(zoomed(this.range, factor, anchor));
  }

  /** By a share of the view's length. */
  pan(share: number): void {
    this.move(shifted(this.range, lengthOf(this.range) * share));
  }

  /** Null goes back to the incident. */
  jump(range: TimeRange | null): void {
    clearTimeout(this.timer);
    this.moving = null;
    setParams({ start: range && Math.round(range.fromMs), end: range && Math.round(range.toMs) });
  }

  settle(): void {
    if (this.moving) this.jump(this.moving);
  }
}
