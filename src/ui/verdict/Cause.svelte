<script lang="ts">
  import { UNKNOWN_CAUSE, type Finding } from '../../model/diagnosis';
  import { mayBeSame } from '../../model/ref';
  import { href } from '../address.svelte';
  import ObjectLink from './ObjectLink.svelte';
  import Notice from '../shared/Notice.svelte';
  import Prose from '../shared/Prose.svelte';
  import Recurrence from './Recurrence.svelte';

  let { finding }: { finding: Finding } = $props();

  const MOST_SUBJECTS = 4;

  const offChain = $derived(
    finding.subjects.filter((subject) => !finding.chain.some(({ ref }) => mayBeSame(ref, subject))),
  );
</script>

<div class="cause stack">
  <p><Prose text={finding.cause} /></p>
  {#if finding.differences.length > 0}
    <Notice tone="accent">
      <strong>How it differs from its healthy peers</strong>
      {#each finding.differences as difference, index (index)}<p><Prose text={difference} /></p>{/each}
    </Notice>
  {/if}
  <p class="facts muted small-text">
    {#if finding.predatesUpgrade !== null}
      <strong>{finding.predatesUpgrade ? 'Began before the upgrade' : 'Began during the upgrade'}</strong>
    {/if}
    {#each offChain.slice(0, MOST_SUBJECTS) as ref, index (index)}
      <span>{ref.kind} <code><ObjectLink {ref} /></code></span>
    {/each}
    <Recurrence of={finding} />
    {#if finding.id !== UNKNOWN_CAUSE}<a href={href(['catalog', finding.id])}>
        Catalog entry and sources
      </a>{/if}
  </p>
</div>

<style>
  .cause {
    overflow-wrap: anywhere;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
