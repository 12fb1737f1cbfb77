<!-- Quoted text, with the names to blame picked out. -->
<script lang="ts">
  import { splitAtNames } from '../../text/split-at-names';

  let { text, names }: { text: string; names: string[] } = $props();
</script>

{#each splitAtNames(text, names) as part, index (index)}{#if index % 2}<strong>
      {part}
    </strong>{:else}{part}{/if}{/each}
