import type { Observations } from '../model/observations';

/** A read that ends sooner than this needs no verdict before its last. */
const SHORTEST_WAIT_MS = 1000;
/** Times the cost of a try: the reading between two tries, and the least that must be left for one to pay. */
const READING_AFTER_NEWS = 30;
const READING_WITHOUT_NEWS = 100;
const READING_LEFT = 10;

/** Says when to try for a provisional verdict: soon after a new kind of evidence, at a small share of the time. */
export class ProvisionalPace {
  private readonly kindsSeen = new Set<string>();
  private kindsTried = 0;
  private triedAtMs = 0;
  private costMs = 0;
  private isShowing = false;

  note({ hits, objects }: Pick<Observations, 'hits' | 'objects'>): void {
    for (const { list, entry } of hits) if (list === 'match') this.kindsSeen.add(entry);
    for (const { ref, terminating } of objects)
      this.kindsSeen.add(terminating ? `terminating ${ref.kind}` : ref.kind);
  }

  isDue(elapsedMs: number, remainingMs: number | null): boolean {
    if (this.kindsSeen.size === 0) return false;
    if (remainingMs === null || remainingMs < Math.max(SHORTEST_WAIT_MS, READING_LEFT * this.costMs))
      return false;
    // Once a certain cause shows, later text seldom changes it.
    const hasNews = this.kindsSeen.size > this.kindsTried && !this.isShowing;
    return elapsedMs - this.triedAtMs >= this.costMs * (hasNews ? READING_AFTER_NEWS : READING_WITHOUT_NEWS);
  }

  tried(startMs: number, endMs: number, isShowing: boolean): void {
    this.kindsTried = this.kindsSeen.size;
    this.triedAtMs = endMs;
    this.costMs = endMs - startMs;
    this.isShowing ||= isShowing;
  }
}
