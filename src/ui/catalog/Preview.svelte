<!-- What a draft matches in a session, as it is typed. -->
<script lang="ts">
  import { engine, proxy } from '../../client/engine';
  import type { DraftPreview } from '../../model/catalog';
  import { formatCount, plural, shortPath } from '../../text/format';
  import { messageOf } from '../../text/message-of';
  import { href } from '../address.svelte';
  import Badge from '../shared/Badge.svelte';
  import Loading from '../shared/Loading.svelte';
  import Notice from '../shared/Notice.svelte';
  import Some from '../shared/Some.svelte';

  interface Props {
    text: string;
    session: string;
    firstFile: number | null;
  }

  let { text, session, firstFile }: Props = $props();

  const LIST_NAMES = { clearedBy: 'Clears it', clues: 'Clue' };

  let preview = $state.raw<DraftPreview>();
  let error = $state<string | null>(null);

  $effect(() => {
    let isCurrent = true;
    const show = (next: DraftPreview): void => {
      if (isCurrent) [preview, error] = [next, null];
    };
    engine.catalog.preview({ text, session, firstFile }, proxy(show)).catch((cause: unknown) => {
      if (isCurrent) error = messageOf(cause);
    });
    return () => (isCurrent = false);
  });

  function summaryOf({ lines, files, state }: DraftPreview): string {
    if (lines === 0) return state === 'reading' ? 'Reading the session…' : 'No line matches.';
    const found = `${plural(lines, 'line')} in ${plural(files, 'file')}`;
    return {
      done: `${found}.`,
      reading: `${found} so far…`,
      stopped: `At least ${found}. Is the pattern too general?`,
    }[state];
  }
</script>

<div class="stack" data-testid="draft-preview" data-state={preview?.state} data-count={preview?.lines}>
  {#if error}
    <Notice tone="warning">The session could not be read: {error}</Notice>
  {:else if preview}
    <p role="status">{summaryOf(preview)}</p>
    <Some items={preview.matches} first={5} noun="result">
      {#snippet item({ list, holes, count, first: { file, line, path, text: message } })}
        <div class="match stack">
          <div class="row small-text">
            <a href={href(['session', session, 'file'], { file, line })} title={path}>
              {shortPath(path, 48)}:{line}
            </a>
            {#if count > 1}<span class="muted">{formatCount(count)} times</span>{/if}
            {#if list !== 'match'}<Badge tone="ok">{LIST_NAMES[list]}</Badge>{/if}
          </div>
          <code>{message}</code>
          {#if Object.keys(holes).length > 0}
            <p class="row">
              {#each Object.entries(holes) as [name, value] (name)}<code class="hole">
                  <span class="muted">{name}</span>
                  {value}
                </code>{/each}
            </p>
          {/if}
        </div>
      {/snippet}
    </Some>
  {:else}
    <Loading label="Reading the session…" />
  {/if}
</div>

<style>
  .match {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .hole {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--accent-soft);
  }
</style>
