<script lang="ts">
  import { engine } from '../../client/engine';
  import type { ListedFile, SessionView } from '../../model/session';
  import { capitalise, formatBytes, formatCount } from '../../text/format';
  import { address, pageParam, sessionHref, setParams } from '../address.svelte';
  import { followSession } from '../session/follow-session.svelte';
  import Empty from '../shared/Empty.svelte';
  import Loading from '../shared/Loading.svelte';
  import Pager from '../shared/Pager.svelte';
  import { query } from '../shared/query.svelte';
  import SearchField from '../shared/SearchField.svelte';
  import Segments from '../shared/Segments.svelte';

  let { session, oncorrect }: { session: SessionView; oncorrect: (path: string) => void } = $props();

  const PAGE_FILES = 100;
  const SUBSETS = [
    { label: 'All', value: undefined },
    { label: 'Read', value: 'read' },
    { label: 'Skipped', value: 'skipped' },
  ] as const;
  const FORMATS: Record<ListedFile['format'], string> = {
    log: 'Log',
    yaml: 'Objects, YAML',
    json: 'Objects, JSON',
    terminal: 'Terminal output',
    inert: 'For search only',
  };

  const filter = $derived(address.params.filter ?? '');
  const only = $derived(SUBSETS.find(({ value }) => value === address.params.only)?.value);
  const page = $derived(pageParam());
  const sessionId = followSession(() => session);
  const answer = query(() =>
    engine.sessions.files(sessionId(), {
      filter,
      only,
      offset: (page - 1) * PAGE_FILES,
      limit: PAGE_FILES,
    }),
  );

  // The files of a page mostly share a long first part, which is shown once.
  const folder = $derived(commonFolder(answer.value?.files ?? []));

  function commonFolder(files: ListedFile[]): string {
    const names = files[0]?.path.split('/').slice(0, -1) ?? [];
    const prefix = (): string => names.map((name) => `${name}/`).join('');
    while (!files.every(({ path }) => path.startsWith(prefix()))) names.pop();
    return prefix();
  }
</script>

<div class="row">
  <SearchField
    label="Filter by path"
    value={filter}
    onchange={(value) => setParams({ filter: value, page: null }, { replace: true })}
  />
  <div class="subsets">
    <Segments
      label="Which files"
      choices={SUBSETS}
      value={only}
      onchange={(value) => setParams({ only: value, page: null })}
    />
  </div>
  {#if answer.value?.total}
    <Pager {page} size={PAGE_FILES} total={answer.value.total} onpage={(next) => setParams({ page: next })} />
  {/if}
</div>

{#if answer.error}
  <Empty title="The files could not be listed" icon="warning"><p>{answer.error}</p></Empty>
{:else if !answer.value}
  <Loading />
{:else if answer.value.files.length === 0}
  <Empty title={only === 'skipped' && !filter ? 'No file was skipped' : 'No file matches'} icon="search" />
{:else}
  <table class="table">
    <thead>
      <tr>
        <th class="path">
          Path{#if folder}&nbsp;under <code>{folder}</code>{/if}
        </th>
        <th>Read as</th>
        <th>Times</th>
        <th class="number">Lines</th>
        <th class="number">Size</th>
      </tr>
    </thead>
    <tbody>
      {#each answer.value.files as file (file.id)}
        {const name = $derived(file.path.slice(folder.length))}
        <tr>
          <td class="path mono">
            {#if file.lines > 0}<a href={sessionHref('file', { file: file.id })}>{name}</a>{:else}{name}{/if}
          </td>
          <td class="format">
            {#if file.skipped}
              <span class="muted">Skipped. {file.skipped}</span>
            {:else if file.copyOf !== undefined}
              A copy of <a href={sessionHref('file', { file: file.copyOf })}>another log</a>
            {:else}
              {FORMATS[file.format]}
            {/if}
          </td>
          <td class="muted">
            {#if file.timeNote}
              {capitalise(file.timeNote)}
              <button
                class="link-button"
                aria-label="Correct the times of {name}"
                onclick={() => oncorrect(file.path)}
              >
                Correct
              </button>
            {/if}
          </td>
          <td class="number">{file.lines > 0 ? formatCount(file.lines) : ''}</td>
          <td class="number">{formatBytes(file.bytes)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .subsets {
    flex: 1;
  }

  .table .path {
    width: 52%;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .format {
    min-width: 160px;
  }

  .path a:not(:hover) {
    text-decoration: none;
  }
</style>
