<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { toneColours, type Tone } from './tone';

  let { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();

  const colours = $derived(toneColours(tone));
  const isTrouble = $derived(tone === 'warning' || tone === 'danger');
</script>

<div class="notice" style:background={colours.soft}>
  <span style:color={colours.strong}><Icon name={isTrouble ? 'warning' : 'info'} /></span>
  <div class="body">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  .body {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
