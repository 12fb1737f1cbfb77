<script lang="ts">
  import { engine } from '../../client/engine';
  import type { Recovery } from '../../model/entry';
  import { platformName } from '../../model/platform-names';
  import { address, href, setParams } from '../address.svelte';
  import Badge from '../shared/Badge.svelte';
  import Empty from '../shared/Empty.svelte';
  import Icon from '../shared/Icon.svelte';
  import Loading from '../shared/Loading.svelte';
  import Notice from '../shared/Notice.svelte';
  import Prose from '../shared/Prose.svelte';
  import { query } from '../shared/query.svelte';
  import Section from '../shared/Section.svelte';
  import StepBody from '../shared/StepBody.svelte';
  import StepList from '../shared/StepList.svelte';
  import EntryFacts from './EntryFacts.svelte';
  import Patterns from './Patterns.svelte';

  let { id }: { id: string } = $props();

  const RECOVERIES: Record<Recovery, string> = {
    'node-ready': 'the node is Ready',
    'all-nodes-ready': 'every node is Ready',
    'pod-ready': 'the pod is ready',
    'pod-gone': 'the pod is gone',
    'drain-over': 'the drain is over',
    'machine-running': 'the Machine is running',
    'machine-gone': 'the Machine is gone',
    'pools-updated': 'the machine config pools are updated',
    'rollout-done': 'the rollout of Machines is complete',
    'object-ready': 'the object is ready',
  };

  const platform = $derived(address.params.platform ?? null);
  const found = query(() => engine.catalog.entry(id, platform));
  const view = $derived(found.value);
</script>

<svelte:head><title>{view?.written.title.replaceAll('`', '') ?? 'Catalog'} · Holdup</title></svelte:head>

{#if found.error}
  <div class="page"><Notice tone="danger">The entry could not be read: {found.error}</Notice></div>
{:else if view === undefined}
  <Loading />
{:else if view === null}
  <Empty title="The catalog has no entry {id}" icon="question">
    <p>It may belong to a pack that this browser does not have.</p>
    <a href={href(['catalog'], { q: id.replaceAll('-', ' ') })}>Search for something like it</a>
  </Empty>
{:else}
  {const entry = $derived(view.written)}
  <article class="page split" data-testid="catalog-entry" data-id={id}>
    <header class="stack" {@attach (header) => header.closest('main')?.scrollTo(0, 0)}>
      <p class="small-text muted"><a href={href(['catalog'])}>Catalog</a> / <code>{id}</code></p>
      <div class="row">
        <h1><Prose text={entry.title} /></h1>
        {#if entry.role === 'symptom'}<Badge>Symptom</Badge>{/if}
        {#if view.pack}
          <Badge tone="accent">Your entry</Badge>
          <a class="button small" href={href(['catalog', 'new'], { pack: view.pack })}>
            <Icon name="edit" />Edit
          </a>
        {/if}
      </div>
    </header>

    <div class="body stack">
      {#if view.verdict || view.cause || view.avoid}
        <Section title="What happens" level={2}>
          {#if view.verdict}<p><strong><Prose text={view.verdict} /></strong></p>{/if}
          {#if view.cause}<p><Prose text={view.cause} /></p>{/if}
          {#if view.avoid}<Notice tone="warning"><Prose text={view.avoid} /></Notice>{/if}
        </Section>
      {/if}

      <Section title="How it shows" level={2}>
        {#if entry.match.length > 0}
          <Patterns patterns={entry.match} first={4} />
        {:else}
          <p>No message gives it away. Holdup finds it by comparing the cluster's objects.</p>
        {/if}
      </Section>

      {#if view.platforms.length > 1}
        <label class="row small-text">
          Show the commands for
          <select
            value={platform && view.platforms.includes(platform) ? platform : ''}
            onchange={(event) => setParams({ platform: event.currentTarget.value }, { replace: true })}
          >
            <option value="">All platforms</option>
            {#each view.platforms as name (name)}<option value={name}>{platformName(name)}</option>{/each}
          </select>
        </label>
      {/if}
      {#if view.confirm.length > 0}
        <Section title="How to confirm it" level={2}>
          {#each view.confirm as step, index (index)}<StepBody {step} />{/each}
        </Section>
      {/if}
      <Section title="What to do" note="From the safest to the most drastic" level={2}>
        <StepList steps={view.steps} />
      </Section>
      <Section title="How to tell that it worked" level={2}><StepBody step={view.verify} /></Section>

      {#if entry.clearedBy.length + entry.clearedWhen.length > 0}
        <Section title="When Holdup takes it to be over" level={2}>
          {#if entry.clearedWhen.length > 0}
            <p>
              The input shows that {entry.clearedWhen.map((state) => RECOVERIES[state]).join(', or that ')}.
            </p>
          {/if}
          {#if entry.clearedBy.length > 0}
            <p>{entry.clearedWhen.length > 0 ? 'Or one' : 'One'} of these follows:</p>
            <Patterns patterns={entry.clearedBy} first={3} />
          {/if}
        </Section>
      {/if}
      {#if entry.clues.length > 0}
        <Section title="Lines that add names and evidence" level={2}>
          <Patterns patterns={entry.clues} first={3} />
        </Section>
      {/if}
      {#if entry.unless.length > 0}
        <Section title="Lines that do not count" level={2}>
          <Patterns patterns={entry.unless.map((text) => ({ text }))} first={3} />
        </Section>
      {/if}
    </div>

    <EntryFacts {view} />
  </article>
{/if}

<style>
  article {
    --side-width: 340px;
  }

  .body {
    gap: var(--space-5);
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  label {
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
