<script lang="ts">
  import { SECOND_MS } from '../../model/moment';
  import type { LogQuery } from '../../model/search';
  import { address, setParams } from '../address.svelte';
  import { parseWallClock, wallClock } from '../shared/wall-clock';

  let { query, ondone }: { query: LogQuery; ondone: () => void } = $props();

  const textOf = (ms: number | undefined): string => (ms === undefined ? '' : wallClock(ms, address.zone));
  const msOf = (text: string): number | null => (text.trim() ? parseWallClock(text, address.zone) : null);

  let fromText = $derived(textOf(query.fromMs));
  let toText = $derived(textOf(query.toMs));
  let fault = $state('');

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    const [from, to] = [msOf(fromText), msOf(toText)];
    if (Number.isNaN(from) || Number.isNaN(to)) fault = 'Write a time as 2024-03-05 14:07:09.';
    else if (from !== null && to !== null && from > to) fault = 'The range ends before it starts.';
    else {
      setParams({ from, to: to === null ? null : to + SECOND_MS - 1 });
      ondone();
    }
  }
</script>

<form class="stack" onsubmit={apply}>
  <label>From <input class="mono" placeholder="YYYY-MM-DD hh:mm:ss" bind:value={fromText} /></label>
  <label>To <input class="mono" placeholder="YYYY-MM-DD hh:mm:ss" bind:value={toText} /></label>
  {#if fault}<p role="alert">{fault}</p>{/if}
  <div>
    <span class="muted">In {address.zone}. Or drag across the bars.</span>
    <button class="button small primary">Apply</button>
  </div>
</form>

<style>
  label,
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  input {
    width: 220px;
  }

  p {
    color: var(--danger);
  }
</style>
