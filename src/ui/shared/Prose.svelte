<!-- Engine or catalog text, with what stands between backticks shown as code, and any given names too. -->
<script lang="ts">
  import { splitAtCode } from '../../text/split-at-names';

  let { text, names = [] }: { text: string; names?: string[] } = $props();

  const parts = $derived(splitAtCode(text, names));
</script>

{#each parts as part, index (index)}{#if index % 2}<code
      class={{ whole: !part.includes(' ') && part.length < 64 }}
    >
      {part}
    </code>{:else}{part}{/if}{/each}

<style>
  code {
    padding: 0.05em 0.3em;
    border-radius: 4px;
    background: color-mix(in srgb, var(--text) 7%, transparent);
    font-size: 0.89em;
    overflow-wrap: anywhere;
    box-decoration-break: clone;
  }

  /* A name reads badly when a line ends at one of its hyphens. */
  .whole {
    display: inline-block;
    max-width: 100%;
    line-height: 1.2;
  }
</style>
