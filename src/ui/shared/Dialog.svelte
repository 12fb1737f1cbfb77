<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { openModal } from './open-modal';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, wide = false, onclose, children }: Props = $props();

  const titleId = $props.id();
</script>

<dialog class={{ wide }} aria-labelledby={titleId} {onclose} {@attach openModal}>
  <h2 id={titleId}>{title}</h2>
  {@render children()}
  <!-- Last, so that the first control of the content gets the focus. -->
  <button class="button quiet" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
</dialog>

<style>
  dialog {
    width: 480px;
    max-height: 84vh;
    margin-top: 8vh;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow-wrap: anywhere;
  }

  .wide {
    width: 800px;
  }

  h2 {
    margin: 0 var(--space-5) var(--space-3) 0;
  }

  button {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }
</style>
