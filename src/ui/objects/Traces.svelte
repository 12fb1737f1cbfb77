<!-- An object's logs, and the messages that name it. -->
<script lang="ts">
  import type { ObjectPage } from '../../model/object-views';
  import { plural, shortPath } from '../../text/format';
  import { lineHref } from '../address.svelte';
  import Section from '../shared/Section.svelte';
  import Some from '../shared/Some.svelte';
  import Time from '../shared/Time.svelte';
  import Quote from '../shared/Quote.svelte';

  let { page }: { page: ObjectPage } = $props();
</script>

{#if page.logs.length > 0}
  <Section title="Logs">
    <Some items={page.logs} first={6} noun="log">
      {#snippet item(log)}
        <p class="small-text">
          <a class="mono" href={lineHref(log)}>{log.writer}{log.isPrevious ? ' (previous run)' : ''}</a>
          <span>{plural(log.lines, 'line')}{log.errors > 0 ? `, ${plural(log.errors, 'error')}` : ''}</span>
          <span class="muted clipped" title={log.path}>{shortPath(log.path, 72)}</span>
        </p>
      {/snippet}
    </Some>
  </Section>
{:else if page.presence === 'present' && /^(?:Pod|Node)$/.test(page.ref.kind)}
  <Section title="Logs"><p class="muted small-text">The input holds no log file of its own.</p></Section>
{/if}

{#if page.mentions.length > 0}
  <Section title="Messages that name it">
    <Some items={page.mentions} first={4} noun="message">
      {#snippet item({ evidence, count, at })}
        <Quote {evidence} names={[page.ref.name]}>
          {#if at}<Time instant={at} />{/if}
          {#if count > 1}<span>{plural(count, 'line')} like it</span>{/if}
        </Quote>
      {/snippet}
    </Some>
  </Section>
{/if}

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    white-space: nowrap;
  }
</style>
