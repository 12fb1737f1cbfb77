import { theme } from '../theme.svelte';

const TOKENS = [
  'bg',
  'bg-subtle',
  'border',
  'border-strong',
  'text',
  'text-muted',
  'accent',
  'accent-soft',
  'ok',
  'warning',
  'danger',
  'highlight',
  'font',
] as const;

export type Palette = Record<(typeof TOKENS)[number], string>;

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`).trim()]),
  ) as Palette;
}

/** The theme's colours, read again after the page has taken on a new theme. */
export function usePalette(): { readonly current: Palette } {
  let current = $state.raw(readPalette());
  $effect(() => {
    void theme.shown;
    const frame = requestAnimationFrame(() => (current = readPalette()));
    return () => cancelAnimationFrame(frame);
  });
  return {
    get current() {
      return current;
    },
  };
}
