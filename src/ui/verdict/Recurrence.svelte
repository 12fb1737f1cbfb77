<!-- How often and when something was said. It shows nothing where neither is worth saying. -->
<script lang="ts">
  import type { Instant } from '../../model/moment';
  import { howOften } from '../../text/how-often';
  import { formatDuration } from '../../time/format';
  import Time from '../shared/Time.svelte';

  let { of }: { of: { count: number; first: Instant | null; last: Instant | null } } = $props();

  const { count, first, last } = $derived(of);
  const spanMs = $derived(first && last ? last.ms - first.ms : 0);
  const often = $derived(howOften(count, spanMs, formatDuration));
</script>

{#if first && first.basis !== 'no-date'}
  <span>{often && `${often}, `}{often || spanMs > 0 ? 'from ' : ''}<Time instant={first} /></span>
{:else if often}
  <span>{often}</span>
{/if}
