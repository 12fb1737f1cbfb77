<!-- Asks before something is lost. The answer that keeps it has the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    isBusy?: boolean;
    onconfirm: () => void;
    onclose: () => void;
    /** What will be lost. */
    children: Snippet;
  }

  let { title, action, isBusy = false, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <div class="row">
    <button class="button" onclick={onclose}>Keep</button>
    <button class="button danger" disabled={isBusy} onclick={onconfirm}>{action}</button>
  </div>
</Dialog>

<style>
  .row {
    justify-content: end;
    margin-top: var(--space-4);
  }
</style>
