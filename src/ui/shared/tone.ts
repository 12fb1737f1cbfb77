/** The colour of a status. Words or an icon always say the same. */
export type Tone = 'neutral' | 'accent' | 'ok' | 'warning' | 'danger';

/** `strong` is for text and lines, and `soft` for what lies behind them. */
export function toneColours(tone: Tone): { strong: string; soft: string } {
  return tone === 'neutral'
    ? { strong: 'var(--text-muted)', soft: 'var(--bg-hover)' }
    : { strong: `var(--${tone})`, soft: `var(--${tone}-soft)` };
}
