<!-- A pool as a cell a node. Only nodes in motion get a line, so that hundreds stay readable. -->
<script lang="ts">
  import { rankBy, uniqueBy } from '../../model/collections';
  import type { Instant } from '../../model/moment';
  import { isInMotion } from '../../model/upgrade';
  import { formatCount, plural } from '../../text/format';
  import ObjectLink from './ObjectLink.svelte';
  import Icon from '../shared/Icon.svelte';
  import { PHASE_LOOKS } from '../shared/looks';
  import Some from '../shared/Some.svelte';
  import Status from '../shared/Status.svelte';
  import { toneColours } from '../shared/tone';
  import Elapsed from './Elapsed.svelte';
  import type { NodeGroup } from './group-nodes';

  let { group, now, isUnderWay }: { group: NodeGroup; now: Instant | null; isUnderWay: boolean } = $props();

  const MOST_LISTED = 5;
  const MOST_LARGE_CELLS = 60;
  const MOST_CELLS = 600;

  const counts = $derived(
    group.counts.map(({ phase, count }) => `${formatCount(count)} ${PHASE_LOOKS[phase].label}`).join(', '),
  );
  const listed = $derived(
    Math.min(isUnderWay ? group.nodes.filter(isInMotion).length : MOST_LISTED, MOST_LISTED),
  );
  // Read like a progress bar: done, then in motion, then still to come.
  const ranked = $derived(rankBy(group.nodes, (node) => [node.phase === 'done', isInMotion(node)]));
  // Thousands of cells would stall the page, so there a cell stands for several nodes. No phase is left out.
  const cells = $derived.by(() => {
    const step = Math.ceil(ranked.length / MOST_CELLS);
    const firsts = new Set(uniqueBy(ranked, ({ phase }) => phase));
    return ranked.filter((node, index) => index % step === 0 || firsts.has(node));
  });
  const isDense = $derived(group.nodes.length > MOST_LARGE_CELLS);
</script>

<div class="group stack small-text">
  <p class="title">
    <strong title={group.ref.kind}>{group.ref.name}</strong>
    <span class="muted">{isUnderWay ? counts : plural(group.nodes.length, 'node')}</span>
  </p>
  {#if isUnderWay}
    <div class={['cells', { dense: isDense }]} aria-hidden="true">
      {#each cells as node, index (index)}
        {const { label, icon, tone } = $derived(PHASE_LOOKS[node.phase])}
        {const { strong, soft } = $derived(toneColours(tone))}
        <span
          title="{node.ref.name}: {label}"
          style:color={isInMotion(node) ? 'var(--bg)' : strong}
          style:background={isInMotion(node) ? strong : soft}
        >
          <Icon name={icon} size={isDense ? 8 : 12} />
        </span>
      {/each}
    </div>
  {/if}
  <Some items={group.nodes} first={listed} noun="node">
    {#snippet item(node)}
      <div class="node">
        <code><ObjectLink ref={node.ref} /></code>
        {#if isUnderWay || isInMotion(node)}<Status look={PHASE_LOOKS[node.phase]} />{/if}
        <span class="muted">
          {node.version ?? ''}
          {#if node.since && isInMotion(node)}{node.version ? '·' : ''}
            <Elapsed since={node.since} {now} />{/if}
        </span>
      </div>
    {/snippet}
  </Some>
</div>

<style>
  .group {
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .title,
  .node {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
  }

  .cells {
    display: grid;
    grid-template-columns: repeat(auto-fill, 20px);
    gap: 3px;
  }

  .dense {
    grid-template-columns: repeat(auto-fill, 11px);
    gap: 1px;
  }

  .cells span {
    display: grid;
    place-items: center;
    border-radius: 20%;
    aspect-ratio: 1;
  }
</style>
