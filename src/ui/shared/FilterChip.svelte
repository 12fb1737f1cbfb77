<!-- A filter that is in force. Pressing it removes it. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  let { label, value, onremove }: { label: string; value: string; onremove: () => void } = $props();
</script>

<button class="button small" title="Remove this filter: {value}" onclick={onremove}>
  {label} <span class="clipped">{value}</span><Icon name="close" size={12} />
</button>

<style>
  button {
    max-width: min(100%, 560px);
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 400;
  }

  span {
    font-weight: 600;
  }
</style>
