<!-- A heading that stays put, over a table that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    isBusy: boolean;
    /** The part that scrolls. */
    box?: HTMLElement;
    header: Snippet;
    children: Snippet;
  }

  let { isBusy, box = $bindable(), header, children }: Props = $props();
</script>

<section aria-busy={isBusy}>
  <header class="stack">{@render header()}</header>
  <div bind:this={box}>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    padding: var(--space-3) var(--space-5) var(--space-2) var(--space-4);
  }

  div {
    padding: 0 var(--space-3) var(--space-4);
    overflow: auto;
  }
</style>
