/** A hole in a catalog pattern: `{pod}`, `{reason*}` or `{*}`. The group is what stands between the braces. */
export const PATTERN_HOLE = /\{([a-z][A-Za-z0-9]*\*?|\*)\}/g;
