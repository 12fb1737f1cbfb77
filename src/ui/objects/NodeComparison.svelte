<script lang="ts">
  import { engine } from '../../client/engine';
  import { refKey } from '../../model/ref';
  import type { SessionView } from '../../model/session';
  import { plural } from '../../text/format';
  import { address, go, objectHref, setParams } from '../address.svelte';
  import { useKeys } from '../keys.svelte';
  import { followSession } from '../session/follow-session.svelte';
  import Empty from '../shared/Empty.svelte';
  import Icon from '../shared/Icon.svelte';
  import Loading from '../shared/Loading.svelte';
  import { query } from '../shared/query.svelte';
  import Status from '../shared/Status.svelte';
  import { pickedNodes, tableHref } from './links';
  import TablePane from './TablePane.svelte';
  import { troubleLook } from './trouble-look';

  let { session }: { session: SessionView } = $props();

  const sessionId = followSession(() => session);
  const answer = query(() => engine.objects.compareNodes(sessionId(), pickedNodes()));
  const nodes = $derived(answer.value?.nodes ?? []);
  const all = $derived(answer.value?.sections ?? []);
  const differing = $derived(
    all
      .map(({ title, fields }) => ({ title, fields: fields.filter(({ differs }) => differs) }))
      .filter(({ fields }) => fields.length > 0),
  );
  const differences = $derived(differing.flatMap(({ fields }) => fields).length);
  const onlyDifferences = $derived(Boolean(address.params.differences));
  const pickHref = $derived(tableHref('Node', { nodes: address.params.nodes }));

  const toggle = (): void => setParams({ differences: onlyDifferences ? null : 1 });
  const remove = (key: string): void =>
    setParams({
      nodes: pickedNodes()
        .filter((other) => other !== key)
        .join(),
    });

  useKeys('This comparison', [
    { keys: ['d'], does: 'Show only differences', run: toggle },
    { keys: ['b'], does: 'Choose other nodes', run: () => go(pickHref) },
  ]);
</script>

<TablePane isBusy={answer.loading}>
  {#snippet header()}
    <div class="row">
      <h2>Nodes side by side</h2>
      {#if nodes.length > 1}
        <span class="muted small-text" role="status">
          {plural(differences, 'field differs', 'fields differ')}. Names and addresses do not count.
        </span>
        <label class="check">
          <input type="checkbox" checked={onlyDifferences} onchange={toggle} /> Differences only
        </label>
        <a class="button" href={pickHref}>Choose nodes</a>
      {/if}
    </div>
  {/snippet}
  {#if answer.error}
    <Empty title="These nodes could not be compared" icon="warning"><p>{answer.error}</p></Empty>
  {:else if !answer.value}
    <Loading />
  {:else if nodes.length < 2}
    <Empty title="Comparing takes two nodes or more"><a href={pickHref}>Choose nodes</a></Empty>
  {:else if onlyDifferences && differences === 0}
    <Empty title="These nodes are alike in all that the input shows" icon="done" />
  {:else}
    <table class="table" aria-label="Nodes side by side" style:min-width="{(nodes.length + 1) * 150}px">
      <thead>
        <tr>
          <td></td>
          {#each nodes as { ref, trouble } (refKey(ref))}
            <th scope="col">
              <a class="mono" href={objectHref(ref)}>{ref.name}</a>
              {#if trouble}<Status look={troubleLook(trouble)} />{/if}
              {#if nodes.length > 2}
                <button
                  class="button quiet small"
                  aria-label="Remove {ref.name}"
                  onclick={() => remove(refKey(ref))}
                >
                  <Icon name="close" size={12} />
                </button>
              {/if}
            </th>
          {/each}
        </tr>
      </thead>
      {#each onlyDifferences ? differing : all as { title, fields } (title)}
        <tbody>
          <tr><th class="section" scope="rowgroup" colspan={nodes.length + 1}>{title}</th></tr>
          {#each fields as { label, cells } (label)}
            <tr>
              <th scope="row" class="muted">{label}</th>
              {#each cells as cell, index (index)}
                <td class={['mono', { odd: cell?.isOdd }]}>
                  {#if cell?.isOdd}<span class="sign" role="img" aria-label="Differs">≠</span>{/if}
                  {#if cell && cell.text !== null}
                    {cell.text || 'set'}
                  {:else}
                    <i class="muted">{cell ? 'absent' : 'not collected'}</i>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  {/if}
</TablePane>

<style>
  .row {
    gap: var(--space-3);
  }

  label {
    margin-left: auto;
  }

  .table {
    border-collapse: separate;
    border-spacing: 0;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  .table thead :is(th, td) {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--bg);
    white-space: normal;
  }

  thead td {
    width: 24%;
  }

  thead .button {
    vertical-align: middle;
  }

  tbody th {
    font-weight: 400;
  }

  .table tbody :is(th, td) {
    position: relative;
    padding-block: 3px;
  }

  .table tbody td,
  .table thead th {
    padding-left: 20px;
  }

  .table tbody .section {
    padding-top: var(--space-4);
    font-weight: 600;
  }

  .odd {
    background: var(--warning-soft);
  }

  .sign {
    position: absolute;
    left: 6px;
    color: var(--warning);
    font-weight: 700;
  }
</style>
