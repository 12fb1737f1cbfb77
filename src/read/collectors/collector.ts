import type { CollectionFact, Source, TextFormat } from '../../model/input';

export type Fact = Omit<CollectionFact, 'file'>;

/** Something that diagnosis could use. It is missing where no object has its `kind` and no path fits `path`. */
export interface Expectation {
  what: string;
  command: string;
  kind?: string;
  path?: RegExp;
}

/** What one collector's paths mean. Every pattern is tried on a path that starts with `/`, and has no flags. */
export interface Collector {
  id: string;
  title: string;
  /** Fits a path that only this collector writes. What precedes the match is the bundle's root. */
  marker?: RegExp;
  /** The same, one folder below the root. A `marker` that began with any folder would slow down all the others. */
  innerMarker?: RegExp;
  /** For a collector that writes one stream: whether a section with this source, in a file that starts so, is its. */
  ownsSection?(source: Source, fileFormat: TextFormat): boolean;
  /** Other collectors run it, and then its files are theirs. */
  isOftenEmbedded?: boolean;
  /** For paths below the root. The first to fit gives a `Source` through its named groups; see `sourceOfPath`. */
  sources: RegExp[];
  /** It runs on one node, and its files are that node's. */
  isOneNode?: boolean;
  /** With `isOneNode`: the paths that tell of the cluster instead. */
  clusterPaths?: RegExp;
  /** Files that tell of the collection itself, by the end of their path. Each is given its first lines. */
  facts?: { path: RegExp; read(text: string): Fact }[];
  /** The time in the archive's or folder's name, as six groups from year to second. `client` is the zone of the user's machine. */
  nameTime?: { pattern: RegExp; form: 'exact' | 'local' | 'client' };
  /** The zone of its host logs, where that is always the same. */
  offsetMinutes?: number;
  /** The path of the log that holds all of this one's lines. */
  heldBy?(path: string): string | undefined;
  /** Completes a source whose path alone is ambiguous, from the pods that were seen. */
  refine?(path: string, pods: Map<string, Source>): Source | undefined;
  expects: Expectation[];
}
