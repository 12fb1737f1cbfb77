import { crc32 } from '../archive/crc32';
import { BUILT_IN_ENTRIES, CATALOG_STAMP } from '../catalog/built-in';
import { checkPacks, type CheckedPack } from '../catalog/packs';
import { createCatalogSearch, type CatalogSearch } from '../catalog/search';
import type { Entry } from '../model/entry';
import type { StoredPack } from '../store/records';

/** The built-in entries and the user's packs. */
export interface ActiveCatalog {
  stamp: string;
  packs: CheckedPack[];
  entries: Entry[];
  /** Those from the user's packs, which a scanner has to be sent. */
  added: Entry[];
  search(): CatalogSearch;
}

export function activeCatalog(packs: StoredPack[]): ActiveCatalog {
  const checked = checkPacks(packs);
  const added = checked.flatMap((pack) => pack.entries);
  const entries = [...BUILT_IN_ENTRIES, ...added];
  let search: CatalogSearch | undefined;
  return {
    stamp: [CATALOG_STAMP, ...packs.map(({ text }) => crc32(new TextEncoder().encode(text)))].join('+'),
    packs: checked,
    entries,
    added,
    search: () => (search ??= createCatalogSearch(entries)),
  };
}
