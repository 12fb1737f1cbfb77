/** Splits text so that the names, where they stand as whole words, are at the odd positions. */
export function splitAtNames(text: string, names: string[]): string[] {
  const patterns = names
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W/g, '\\$&'));
  if (patterns.length === 0) return [text];
  return text.split(new RegExp(`(?<![a-z0-9-])(${patterns.join('|')})(?![a-z0-9-])`));
}

/** Splits prose so that what stands between backticks, and any of the names, is at the odd positions. */
export function splitAtCode(text: string, names: string[]): string[] {
  // Both splits leave code at the odd positions and give an odd count, so flattening keeps that.
  return text
    .split(/`([^`\n]{1,400})`/)
    .flatMap((part, index) => (index % 2 ? [part] : splitAtNames(part, names)));
}
