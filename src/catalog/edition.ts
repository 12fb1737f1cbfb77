/** When the entries were last checked against upstream, and the newest releases that they were checked against. */
export const CATALOG_DATE = '2026-12-25';
export const NEWEST_KNOWN = { kubernetes: '1.36', openshift: '4.22' };
