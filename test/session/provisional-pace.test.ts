import { describe, expect, it } from 'vitest';
import { ProvisionalPace } from '../../src/session/provisional-pace';

const fault = (entry) => ({ hits: [{ entry, list: 'match' }], objects: [] });
const pod = (terminating) => ({ hits: [], objects: [{ ref: { kind: 'Pod', name: 'a' }, terminating }] });
const LONG_MS = 60_000;

/** Has tried once, at 1 s, which took 100 ms. */
function afterOneTry(isShowing = false) {
  const pace = new ProvisionalPace();
  pace.note(fault('first'));
  pace.note(pod(false));
  pace.tried(900, 1000, isShowing);
  return pace;
}

describe('the pace of provisional verdicts', () => {
  it('waits for the first evidence, and no longer', () => {
    const pace = new ProvisionalPace();
    pace.note({ hits: [{ entry: 'first', list: 'clearedBy' }], objects: [] });
    expect(pace.isDue(5000, LONG_MS)).toBe(false);
    pace.note(pod(false));
    expect(pace.isDue(5000, LONG_MS)).toBe(true);
  });

  it.each([
    ['another fault', fault('second')],
    ['the first terminating pod', pod(true)],
  ])('tries again soon after %s', (_name, news) => {
    const pace = afterOneTry();
    pace.note(news);
    expect([pace.isDue(1500, LONG_MS), pace.isDue(4000, LONG_MS)]).toEqual([false, true]);
  });

  it('tries seldom on more of the same, or once a verdict shows', () => {
    const [same, showing] = [afterOneTry(), afterOneTry(true)];
    same.note(fault('first'));
    showing.note(fault('second'));
    for (const pace of [same, showing])
      expect([pace.isDue(4000, LONG_MS), pace.isDue(11_000, LONG_MS)]).toEqual([false, true]);
  });

  it('does not try where the end is near or unknown', () => {
    expect([afterOneTry().isDue(LONG_MS, 900), afterOneTry().isDue(LONG_MS, null)]).toEqual([false, false]);
  });
});
