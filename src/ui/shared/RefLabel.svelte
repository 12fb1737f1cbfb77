<script lang="ts">
  import { qualifiedName, type Ref } from '../../model/ref';

  let { ref, href }: { ref: Ref; href?: string } = $props();
</script>

<span class="ref" title={ref.scope && `In cluster ${ref.scope}`}>
  <span class="muted small-text">{ref.kind}</span>
  {#if href}<a class="mono" {href}>{qualifiedName(ref)}</a>{:else}<code>{qualifiedName(ref)}</code>{/if}
</span>

<style>
  .ref {
    overflow-wrap: anywhere;
  }
</style>
