// Hits outnumber all else that a scanner sends, since an event such as `Started container` clears many entries.
// As columns they cross between workers in a third of the time that as many objects take.
import { hitOf } from '../catalog/fold-hits';
import type { Holes } from '../model/entry';
import type { Moment } from '../model/moment';
import type { Hit, Match } from '../model/observations';
import type { Statement } from '../model/statement';

type Value = string | Statement | Moment;

export interface HitColumns {
  /** Each distinct string and object once. */
  values: Value[];
  /** The fields of each hit in turn, with a value as its place, and a list as its length and then its items. */
  numbers: Float64Array;
}

export function toColumns(hits: Hit[]): HitColumns {
  const places = new Map<Value, number>();
  const placeOf = (value: Value): number => {
    let place = places.get(value);
    if (place === undefined) places.set(value, (place = places.size));
    return place;
  };
  const numbers: number[] = [];
  for (const { entry, list, pattern, holes, first, last, count, times } of hits) {
    const names = Object.keys(holes);
    numbers.push(names.length);
    for (const name of names) numbers.push(placeOf(name), placeOf(holes[name] ?? ''));
    numbers.push(placeOf(entry), placeOf(list), pattern, placeOf(first), placeOf(last), count, times.length);
    for (const time of times) numbers.push(placeOf(time));
  }
  return { values: [...places.keys()], numbers: Float64Array.from(numbers) };
}

export function fromColumns({ values, numbers }: HitColumns): Hit[] {
  const hits: Hit[] = [];
  let at = 0;
  // Rounding gives the engine a small integer, which it stores without a box.
  const number = (): number => Math.round(numbers[at++] ?? 0);
  const value = <Kind extends Value>(): Kind => values[number()] as Kind;
  while (at < numbers.length) {
    const holes: Holes = {};
    for (let left = number(); left > 0; left--) holes[value<string>()] = value();
    const match = { entry: value<string>(), list: value<Match['list']>(), pattern: number(), holes };
    const hit = hitOf(match, value(), value(), number(), []);
    for (let left = number(); left > 0; left--) hit.times.push(value());
    hits.push(hit);
  }
  return hits;
}
