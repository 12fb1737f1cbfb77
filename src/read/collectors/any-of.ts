import { isDefined } from '../../model/collections';

/** One pattern for many. Most paths fit none, and it tells that much sooner than all of them in turn. */
export function anyOf(patterns: (RegExp | undefined)[]): RegExp {
  const sources = patterns.filter(isDefined).map(({ source }) => source);
  return new RegExp(sources.join('|'));
}
