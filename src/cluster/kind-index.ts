import { cached, groupBy } from '../model/collections';

/** The items of one kind that have one key. */
export type KindIndex<Item> = (kind: string, key: string) => Item[];

/** Indexes each kind when it is first asked for, since a verdict needs few of them. */
export function kindIndex<Item>(
  itemsOf: (kind: string) => Item[],
  keyOf: (item: Item) => string | undefined,
): KindIndex<Item> {
  const indexOf = cached((kind: string) => groupBy(itemsOf(kind), keyOf));
  return (kind, key) => indexOf(kind).get(key) ?? [];
}
