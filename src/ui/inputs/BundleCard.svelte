<script lang="ts">
  import type { Bundle } from '../../model/input';
  import { capitalise } from '../../text/format';
  import { formatOffset } from '../../time/zone';
  import Command from '../shared/Command.svelte';
  import Prose from '../shared/Prose.svelte';
  import Time from '../shared/Time.svelte';

  let { bundle, oncorrect }: { bundle: Bundle; oncorrect: () => void } = $props();
</script>

<div class="bundle">
  <div class="stack">
    <h3>{bundle.title}</h3>
    <dl class="pairs small-text">
      {#if bundle.node}
        <dt>Node</dt>
        <dd><code>{bundle.node}</code></dd>
      {/if}
      <dt>Taken</dt>
      <dd>
        {#if bundle.collectedAt}<Time instant={bundle.collectedAt} />{:else}Not recorded{/if}
      </dd>
      <dt>Host's zone</dt>
      <dd>
        {bundle.offsetMinutes === undefined ? 'Not recorded' : formatOffset(bundle.offsetMinutes)}
        · <button class="link-button" onclick={oncorrect}>Correct year or zone</button>
      </dd>
      {#if bundle.root}
        <dt>Under</dt>
        <dd><code>{bundle.root}</code></dd>
      {/if}
    </dl>
  </div>
  <div class="stack small-text">
    {#if bundle.missing.length > 0}
      <h4>Not collected, so not checked</h4>
      {#each bundle.missing as { what, command }, index (index)}
        <p><Prose text={capitalise(what)} /></p>
        {#if command}<Command {command} />{/if}
      {/each}
    {:else}
      <p class="muted">It holds all that Holdup looks for in this kind of bundle.</p>
    {/if}
  </div>
</div>

<style>
  .bundle {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-6);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    overflow-wrap: anywhere;
  }

  dt {
    color: var(--text-muted);
  }
</style>
