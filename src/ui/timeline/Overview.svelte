<!-- A wider stretch of time, with the part on show framed. Pressing it moves the view there. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { MINUTE_MS } from '../../model/moment';
  import type { TimelineOutline, TimeRange } from '../../model/timeline';
  import { formatDuration } from '../../time/format';
  import { Brush, tint } from './brush';
  import { MILESTONE_COLOURS, paintSelection } from './paint';
  import { columnsOf } from './paint-points';
  import type { Palette } from './palette.svelte';
  import { lengthOf, shifted, union } from './ranges';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    outline: TimelineOutline;
    incident: TimeRange;
    viewport: Viewport;
    selection: TimeRange | null;
    palette: Palette;
  }

  let { outline, incident, viewport, selection, palette }: Props = $props();

  const HEIGHT_PX = 32;
  /** Objects can be years old, and the incident must stay wide enough to grab. */
  const MOST_INCIDENTS = 8;

  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let grip = $state.raw<{ shown: TimeRange; offsetMs: number }>();

  const around = $derived({
    fromMs: Math.max(viewport.whole.fromMs, incident.toMs - MOST_INCIDENTS * lengthOf(incident)),
    toMs: incident.toMs,
  });
  const shown = $derived(grip?.shown ?? union(around, viewport.range));

  $effect(() => {
    const brush =
      canvas &&
      Brush.on(canvas, palette, shown, { width, height: HEIGHT_PX, ratio: devicePixelRatio.current ?? 1 });
    if (brush) paint(brush);
  });

  function paint(brush: Brush): void {
    const left = brush.nearX(viewport.range.fromMs);
    const right = Math.max(left + 3, brush.nearX(viewport.range.toMs));
    brush.rect(tint(palette['border-strong'], 0.3), 0, 0, width, HEIGHT_PX);
    brush.rect(palette.bg, left, 0, right - left, HEIGHT_PX);
    // Counts are by the minute, which says nothing about a stretch of seconds.
    const columns = lengthOf(shown) > 3 * MINUTE_MS ? columnsOf(brush, outline.overview) : [];
    const fullest = Math.max(1, ...columns.map(({ fullness }) => fullness));
    for (const column of columns) {
      const size = Math.max(2, (column.fullness / fullest) * (HEIGHT_PX - 6));
      brush.rect(tint(palette.danger, 0.45), column.left, HEIGHT_PX - 1 - size, column.width, size);
    }
    for (const { kind, at } of outline.milestones)
      brush.dashes(palette[MILESTONE_COLOURS[kind]], brush.nearX(at.ms), 0, HEIGHT_PX);
    if (selection) paintSelection(brush, selection);
    for (const x of [left, right - 2]) brush.rect(palette['text-muted'], x, 0, 2, HEIGHT_PX);
    for (const y of [0, HEIGHT_PX - 1]) brush.rect(palette['text-muted'], left, y, right - left, 1);
  }

  function timeUnder({ offsetX }: PointerEvent): number {
    return shown.fromMs + (offsetX / width) * lengthOf(shown);
  }

  function press(event: PointerEvent): void {
    const [ms, { fromMs, toMs }] = [timeUnder(event), viewport.range];
    canvas?.setPointerCapture(event.pointerId);
    grip = { shown, offsetMs: ms >= fromMs && ms <= toMs ? ms - fromMs : (toMs - fromMs) / 2 };
    move(event);
  }

  function move(event: PointerEvent): void {
    if (grip)
      viewport.move(shifted(viewport.range, timeUnder(event) - grip.offsetMs - viewport.range.fromMs));
  }

  function release(): void {
    grip = undefined;
    viewport.settle();
  }
</script>

<div class="overview">
  <p class="muted">Showing {formatDuration(lengthOf(viewport.range))} of {formatDuration(lengthOf(shown))}</p>
  <div bind:clientWidth={width} style:height="{HEIGHT_PX}px" aria-hidden="true">
    <canvas
      bind:this={canvas}
      data-testid="timeline-overview"
      style:width="{width}px"
      style:height="{HEIGHT_PX}px"
      onpointerdown={press}
      onpointermove={move}
      onpointerup={release}
      onpointercancel={release}
    ></canvas>
  </div>
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: var(--labels-width) minmax(0, 1fr);
    align-items: center;
    border-bottom: 1px solid var(--border);
  }

  p {
    padding-left: var(--space-5);
    font-size: var(--text-xs);
  }

  canvas {
    position: absolute;
    cursor: ew-resize;
    touch-action: none;
  }
</style>
