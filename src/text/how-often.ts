import { SECOND_MS } from '../model/moment';
import { plural } from './format';

/** `17 times in 2 h`, or nothing for what was said once. `formatSpan` is passed in because text may not import time. */
export function howOften(count: number, spanMs: number, formatSpan: (ms: number) => string): string {
  if (count <= 1) return '';
  return plural(count, 'time') + (spanMs >= SECOND_MS ? ` in ${formatSpan(spanMs)}` : '');
}
