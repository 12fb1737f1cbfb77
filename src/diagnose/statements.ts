import type { Ref } from '../model/ref';
import type { Place, Statement } from '../model/statement';

/** What an object reports stands until the object changes, whatever time it carries. */
export function isStanding({ origin }: Statement): boolean {
  return origin === 'condition' || origin === 'status' || origin === 'row';
}

export function isError({ level }: Statement): boolean {
  return level === 'error' || level === 'fatal';
}

export function lineKey({ file, line }: Pick<Place, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

/** An object's fields all start at its first line, and differ in what they look for there. */
export function placeKey(place: Place): string {
  return `${lineKey(place)}:${place.find?.join() ?? ''}`;
}

/** The pod that a drain says it begins to evict, where it gives the namespace. */
export function podBeingEvicted({ text }: Statement): Ref | undefined {
  const [, namespace, name] = /^evicting pod ([\w-]+)\/([\w.-]+)/.exec(text) ?? [];
  return name ? { kind: 'Pod', name, namespace } : undefined;
}
