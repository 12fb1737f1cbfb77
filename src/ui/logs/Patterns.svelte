<!-- The kinds of message among the lines found. -->
<script lang="ts">
  import { engine } from '../../client/engine';
  import type { Pattern, Sighting } from '../../model/search';
  import { formatCount, plural } from '../../text/format';
  import { address, href, pageParam, setParams } from '../address.svelte';
  import Empty from '../shared/Empty.svelte';
  import Loading from '../shared/Loading.svelte';
  import Pager from '../shared/Pager.svelte';
  import { query } from '../shared/query.svelte';
  import FilterSelect from './FilterSelect.svelte';
  import { rowTime } from './labels';
  import LevelTag from './LevelTag.svelte';
  import { inFileHref } from './log-address';
  import type { Search } from './search.svelte';

  let { search }: { search: Search } = $props();

  const PAGE_SIZE = 100;
  const ORDER_CHOICES = { '': 'Most frequent first', rare: 'Rarest first', new: 'Newest to appear first' };
  const ORDERS: Partial<Record<string, (a: Pattern, b: Pattern) => number>> = {
    rare: (a, b) => a.count - b.count,
    new: (a, b) => (b.first.at?.ms ?? -Infinity) - (a.first.at?.ms ?? -Infinity),
  };

  const answer = query(() => engine.logs.patterns(search.id));
  const order = $derived(address.params.order ?? '');
  const all = $derived(answer.value?.patterns ?? []);
  const sorted = $derived(ORDERS[order] ? all.toSorted(ORDERS[order]) : all);
  const page = $derived(Math.max(Math.min(pageParam(), Math.ceil(all.length / PAGE_SIZE)), 1));

  function linesHref({ template }: Pattern): string {
    return href(address.path, {
      ...address.params,
      pattern: template,
      layout: null,
      order: null,
      page: null,
    });
  }
</script>

{#snippet seen(sighting: Sighting)}
  <td class="mono seen">
    <a href={inFileHref(sighting)}>
      {sighting.at ? rowTime(sighting.at, address.zone) : `line ${sighting.line}`}
    </a>
  </td>
{/snippet}

{#if answer.error}
  <Empty title="The patterns could not be listed" icon="warning"><p>{answer.error}</p></Empty>
{:else if answer.value}
  <div class="patterns">
    <div class="row small-text head">
      <FilterSelect
        label="Order"
        choices={ORDER_CHOICES}
        value={order}
        isSet={false}
        onchange={(chosen) => setParams({ order: chosen, page: null })}
      />
      <p class="muted">
        Names and numbers are shown as “…”.
        {#if answer.value.otherLines > 0}
          There was no room for the rarest patterns, with {plural(answer.value.otherLines, 'line')}, so counts
          may be low. Narrow the search to see them.
        {/if}
      </p>
      <Pager {page} size={PAGE_SIZE} total={all.length} onpage={(next) => setParams({ page: next })} />
    </div>
    <table class="table">
      <thead>
        <tr>
          <th class="number">Lines</th><th>Level</th><th>Pattern</th><th>First seen</th><th>Last seen</th>
        </tr>
      </thead>
      <tbody>
        {#each sorted.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) as pattern (pattern.template)}
          <tr>
            <td class="number" style:--share="{(100 * pattern.count) / (all[0]?.count ?? 1)}%">
              {formatCount(pattern.count)}
            </td>
            <td><LevelTag level={pattern.level} /></td>
            <td class="template"><a class="mono" href={linesHref(pattern)}>{pattern.template}</a></td>
            {@render seen(pattern.first)}
            {@render seen(pattern.last)}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}
  <Loading />
{/if}

<style>
  .patterns {
    height: 100%;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow-y: auto;
  }

  .head p {
    flex: 1;
  }

  td.number {
    min-width: 80px;
    background: linear-gradient(to left, var(--accent-soft) var(--share), transparent 0);
  }

  .template {
    width: 100%;
  }

  .template a {
    display: -webkit-box;
    overflow: hidden;
    color: inherit;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  .seen {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
