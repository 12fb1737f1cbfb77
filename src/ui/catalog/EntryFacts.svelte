<!-- The column beside an entry: where it applies, how it relates to others, and its sources. -->
<script lang="ts">
  import type { EntryLink, EntryView } from '../../model/catalog';
  import { platformName } from '../../model/platform-names';
  import { href } from '../address.svelte';
  import Prose from '../shared/Prose.svelte';
  import Section from '../shared/Section.svelte';
  import Some from '../shared/Some.svelte';

  let { view }: { view: EntryView } = $props();

  const REACHES = {
    cluster: 'The cluster, or the upgrade itself',
    node: 'One node',
    workload: 'Only the pods that it names',
  };

  const entry = $derived(view.written);
  const facts = $derived(
    [
      ['Platforms', entry.platforms.map(platformName).join(', ')],
      ['Components', entry.components.join(', ')],
      ['Versions', entry.versions],
      ['Stops', REACHES[entry.reach]],
      ['Blames', entry.subjects.join(', ')],
      ['Normal for', entry.lasts ?? ''],
    ].filter(([, value]) => value),
  );
  const relations = $derived<[string, EntryLink[]][]>([
    ['Can be caused by', view.explainedBy],
    ['Can lead to', view.explains],
    ['Special cases', view.supersededBy],
    ['A special case of', view.supersedes],
  ]);
  const sources = $derived(entry.sources.filter((source) => /^https?:\/\//.test(source)));
</script>

<aside class="stack small-text">
  <Section title="About" level={2}>
    <dl class="pairs">
      {#each facts as [name, value = ''] (name)}
        <dt class="muted">{name}</dt>
        <dd><Prose text={value} /></dd>
      {/each}
    </dl>
  </Section>
  {#each relations.filter(([, links]) => links.length > 0) as [title, links] (title)}
    <Section {title} level={2}>
      <Some items={links} first={6} noun="failure">
        {#snippet item(link)}<a href={href(['catalog', link.id])}><Prose text={link.title} /></a>{/snippet}
      </Some>
    </Section>
  {/each}
  {#if sources.length > 0}
    <Section title="Sources" note="These need the internet" level={2}>
      <ul class="plain-list stack">
        {#each sources as source, index (index)}
          <li>
            <a href={source} target="_blank" rel="noopener noreferrer">
              {source.replace(/^https?:\/\//, '')}
            </a>
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
  {#if entry.keywords.length > 0}
    <Section title="Also described as" level={2}><p class="muted">{entry.keywords.join(' · ')}</p></Section>
  {/if}
</aside>

<style>
  aside {
    gap: var(--space-5);
    overflow-wrap: anywhere;
  }
</style>
