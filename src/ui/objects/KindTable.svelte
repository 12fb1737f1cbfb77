<script lang="ts">
  import { engine } from '../../client/engine';
  import { EVENT_KIND, refOfKey, type Row } from '../../model/object-views';
  import { refKey } from '../../model/ref';
  import type { SessionView } from '../../model/session';
  import { formatCount } from '../../text/format';
  import { formatInstant } from '../../time/format';
  import { address, go, pageParam, setParams, timeParam, type Params } from '../address.svelte';
  import { useKeys } from '../keys.svelte';
  import { followSession } from '../session/follow-session.svelte';
  import Empty from '../shared/Empty.svelte';
  import FilterChip from '../shared/FilterChip.svelte';
  import Loading from '../shared/Loading.svelte';
  import Pager from '../shared/Pager.svelte';
  import { query } from '../shared/query.svelte';
  import SearchField from '../shared/SearchField.svelte';
  import Time from '../shared/Time.svelte';
  import Coverage from './Coverage.svelte';
  import { compareHref, pickedNodes } from './links';
  import Rows from './Rows.svelte';
  import TablePane from './TablePane.svelte';

  let { session, kind }: { session: SessionView; kind: string } = $props();

  const PAGE_ROWS = 100;
  const MOST_COMPARED_UNPICKED = 4;
  const NO_FILTERS = { filter: null, namespace: null, unhealthy: null, of: null, from: null, to: null };

  let box = $state<HTMLElement>();

  const sessionId = followSession(() => session);
  const filter = $derived(address.params.filter ?? '');
  const namespace = $derived(address.params.namespace ?? '');
  const onlyUnhealthy = $derived(Boolean(address.params.unhealthy));
  const of = $derived(address.params.of);
  const sort = $derived(address.params.sort);
  const fromMs = $derived(timeParam('from') ?? undefined);
  const toMs = $derived(timeParam('to') ?? undefined);
  const offset = $derived((pageParam() - 1) * PAGE_ROWS);
  const answer = query(async () => {
    const asked = {
      kind,
      filter,
      namespace,
      onlyUnhealthy,
      of,
      sort,
      fromMs,
      toMs,
      offset,
      limit: PAGE_ROWS,
    };
    const table = await engine.objects.table(sessionId(), asked);
    box?.scrollTo({ top: 0 });
    return table;
  });
  const table = $derived(answer.value);
  const page = $derived((table?.offset ?? 0) / PAGE_ROWS + 1);
  const now = $derived(session.diagnosis?.now);
  const picked = $derived(pickedNodes());
  const canCompare = $derived(kind === 'Node' && (table?.total ?? 0) > 1);

  const narrow = (change: Params, replace = false): void => setParams({ ...change, page: null }, { replace });
  const toggleUnhealthy = (): void => narrow({ unhealthy: onlyUnhealthy ? null : 1 });

  function boundText(ms: number | undefined, open: string): string {
    if (ms === undefined) return open;
    return formatInstant({ ms, basis: now?.basis ?? 'written' }, address.zone);
  }

  function turn(by: number): void {
    if (page + by >= 1 && (page + by - 1) * PAGE_ROWS < (table?.matching ?? 0))
      setParams({ page: page + by });
  }

  function moveFocus(by: number): void {
    const rows = [...(box?.querySelectorAll('tbody tr') ?? [])];
    const row = rows[Math.max(rows.findIndex((each) => each.contains(document.activeElement)) + by, 0)];
    (row?.querySelector<HTMLElement>('.name a') ?? row?.querySelector('a'))?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  function pick(key: string): void {
    const nodes = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key];
    setParams({ nodes: nodes.join() }, { replace: true });
  }

  /** Fewer than two are made up from the top of the table, with nodes of the first one's roles if there are any. */
  function compare(): void {
    const rolesAt = table?.columns.indexOf('ROLES') ?? -1;
    const listed =
      table?.rows.flatMap(({ ref, cells }) =>
        ref ? { key: refKey(ref), roles: cells[rolesAt]?.text } : [],
      ) ?? [];
    const first = listed.find(({ key }) => key === picked[0]) ?? listed[0];
    const alike = listed.filter(({ roles }) => roles === first?.roles);
    const keys = new Set([...picked, ...(alike.length > 1 ? alike : listed).map(({ key }) => key)]);
    go(compareHref(picked.length > 1 ? picked : [...keys].slice(0, MOST_COMPARED_UNPICKED)));
  }

  useKeys('This table', [
    { keys: ['j'], does: 'Next row', run: () => moveFocus(1) },
    { keys: ['k'], does: 'Previous row', run: () => moveFocus(-1) },
    { keys: ['Enter'], does: 'Open the row' },
    { keys: [']'], does: 'Next page', run: () => turn(1) },
    { keys: ['['], does: 'Previous page', run: () => turn(-1) },
    { keys: ['u'], does: 'Show only unhealthy rows', run: toggleUnhealthy },
    { keys: ['c'], does: 'Compare nodes', run: () => canCompare && compare() },
  ]);
</script>

{#snippet picker({ ref }: Row)}
  {#if ref}
    {const key = $derived(refKey(ref))}
    <input
      class="picker"
      type="checkbox"
      aria-label="Compare {ref.name}"
      checked={picked.includes(key)}
      onchange={() => pick(key)}
    />
  {/if}
{/snippet}

<TablePane isBusy={answer.loading} bind:box>
  {#snippet header()}
    <div class="row title">
      <h2>{kind}</h2>
      {#if table?.total}
        <p class="muted small-text">
          <Coverage {table} />
          {#if now && now.basis !== 'no-date'}Ages are as of <Time instant={now} />.{/if}
        </p>
      {/if}
    </div>
    <div class="row tools">
      <SearchField
        label="Filter: word, -word, label=value"
        value={filter}
        onchange={(value) => narrow({ filter: value }, true)}
      />
      {#if table && table.namespaces.length > (namespace ? 0 : 1)}
        <select
          aria-label="Namespace"
          value={namespace}
          onchange={(event) => narrow({ namespace: event.currentTarget.value })}
        >
          <option value="">All namespaces</option>
          {#each new Set([...table.namespaces, namespace].filter(Boolean)) as name (name)}<option>
              {name}
            </option>{/each}
        </select>
      {/if}
      {#if table?.unhealthy || onlyUnhealthy}
        <label class="check">
          <input type="checkbox" checked={onlyUnhealthy} onchange={toggleUnhealthy} />
          {kind === EVENT_KIND ? 'Warnings' : 'Unhealthy'} only
          <span class="muted">{formatCount(table?.unhealthy ?? 0)}</span>
        </label>
      {/if}
      {#if canCompare}
        <button class="button" onclick={compare}>
          Compare {picked.length > 1 ? `${picked.length} ` : ''}nodes
        </button>
      {/if}
      {#if table?.matching}
        <div class="pager">
          <Pager
            {page}
            size={PAGE_ROWS}
            total={table.matching}
            onpage={(next) => setParams({ page: next })}
          />
        </div>
      {/if}
    </div>
    {#if of || (fromMs ?? toMs) !== undefined}
      <div class="row">
        {#if of}
          <FilterChip
            label="Related to"
            value="{refOfKey(of).kind} {refOfKey(of).name}"
            onremove={() => narrow({ of: null })}
          />
        {/if}
        {#if (fromMs ?? toMs) !== undefined}
          <FilterChip
            label="{kind === EVENT_KIND ? 'Seen' : 'Changed'} between"
            value="{boundText(fromMs, 'the start')} and {boundText(toMs, 'the end')}"
            onremove={() => narrow({ from: null, to: null })}
          />
        {/if}
      </div>
    {/if}
  {/snippet}
  {#if answer.error}
    <Empty title="This table could not be made" icon="warning"><p>{answer.error}</p></Empty>
  {:else if !table}
    <Loading />
  {:else if table.total === 0}
    <Empty title="The input holds no {kind}">
      <p>
        {table.coverage.isWhole
          ? 'Its list was collected, and is empty.'
          : 'That does not mean that the cluster has none.'}
      </p>
    </Empty>
  {:else if table.matching === 0}
    <Empty title="No row matches" icon="search">
      <button class="link-button" onclick={() => narrow(NO_FILTERS)}>
        Clear the filters and show all {formatCount(table.total)}
      </button>
    </Empty>
  {:else}
    <Rows
      {table}
      label={kind}
      {sort}
      onsort={(next) => narrow({ sort: next })}
      picker={canCompare ? picker : undefined}
    />
  {/if}
</TablePane>

<style>
  .title {
    align-items: baseline;
    gap: 0 var(--space-3);
    overflow-wrap: anywhere;
  }

  .tools {
    column-gap: var(--space-3);
  }

  .tools > :global(input) {
    width: 232px;
  }

  select {
    max-width: 180px;
  }

  .pager {
    margin-left: auto;
  }

  .picker {
    margin: 0 var(--space-1) 0 0;
    vertical-align: -2px;
  }
</style>
