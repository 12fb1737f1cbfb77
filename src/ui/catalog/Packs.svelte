<!-- The user's own packs: import, export, edit and delete. -->
<script lang="ts">
  import { engine } from '../../client/engine';
  import type { PackError, PackView } from '../../model/catalog';
  import { plural } from '../../text/format';
  import { href } from '../address.svelte';
  import Dialog from '../shared/Dialog.svelte';
  import { download } from '../shared/download';
  import Icon from '../shared/Icon.svelte';
  import Notice from '../shared/Notice.svelte';
  import { query } from '../shared/query.svelte';
  import Section from '../shared/Section.svelte';
  import Some from '../shared/Some.svelte';
  import { announce, attempt } from '../toasts.svelte';
  import { announceSaved } from './announce-saved';
  import Errors from './Errors.svelte';

  let { onchange }: { onchange: () => void } = $props();

  let picker = $state<HTMLInputElement>();
  let refused = $state.raw<{ name: string; errors: PackError[] }[]>([]);
  let awaitingReplace = $state.raw<File[]>([]);
  let deleting = $state.raw<PackView>();

  const stored = query(() => engine.catalog.packs());
  const packs = $derived(stored.value ?? []);

  function noteChange(): void {
    stored.refresh();
    onchange();
  }

  function importFile(file: File, replace: boolean): Promise<void> {
    return attempt(`Could not keep ${file.name}`, async () => {
      const result = await engine.catalog.importPack(file, file.name, { replace });
      if (result.outcome === 'name-taken') awaitingReplace = [...awaitingReplace, file];
      else if (result.outcome === 'refused')
        refused = [...refused, { name: file.name, errors: result.errors }];
      else {
        noteChange();
        announceSaved(result);
      }
    });
  }

  async function importPicked(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = '';
    refused = [];
    for (const file of files) await importFile(file, false);
  }

  function answerReplace(replace: boolean): void {
    const [file, ...rest] = awaitingReplace;
    awaitingReplace = rest;
    if (file && replace) void importFile(file, true);
  }

  function save(text: string, name: string): void {
    download(new Blob([text], { type: 'application/yaml' }), name.replace(/\.ya?ml$/, ''), '.yaml');
  }

  function exportAll(): void {
    save(packs.map(({ text }) => (text.endsWith('\n') ? text : `${text}\n`)).join('---\n'), 'holdup-entries');
  }

  function remove({ name }: PackView): Promise<void> {
    deleting = undefined;
    return attempt(`Could not delete ${name}`, async () => {
      await engine.catalog.removePack(name);
      noteChange();
      announce(`Deleted ${name}.`);
    });
  }
</script>

<aside>
  <Section title="Your own entries" level={2}>
    <p class="muted small-text">
      Add failures that only your site knows. They stay in this browser and apply to every session. Export
      them to share them.
    </p>
    <div class="row">
      <a class="button" href={href(['catalog', 'new'])}><Icon name="plus" />New entry</a>
      <button class="button" onclick={() => picker?.click()}><Icon name="upload" />Import</button>
      {#if packs.length > 1}<button class="button" onclick={exportAll}>
          <Icon name="download" />Export all
        </button>{/if}
      <input
        bind:this={picker}
        type="file"
        accept=".yaml,.yml"
        multiple
        hidden
        data-testid="import-pack"
        onchange={(event) => importPicked(event.currentTarget)}
      />
    </div>

    <div class="stack" role="alert">
      {#each refused as { name, errors }, index (index)}
        <Notice tone="danger">
          <p class="small-text">{name} was not imported, and nothing changed.</p>
          <Errors {errors} />
        </Notice>
      {/each}
    </div>
    {#if stored.error}<Notice tone="danger">Your packs could not be read: {stored.error}</Notice>{/if}

    {#each packs as pack (pack.name)}
      <div class="pack stack" data-testid="pack">
        <div class="name">
          <span class="mono clipped" title={pack.name}>{pack.name}</span>
          <a
            class="button quiet small"
            title="Edit"
            aria-label="Edit {pack.name}"
            href={href(['catalog', 'new'], { pack: pack.name })}
          >
            <Icon name="edit" />
          </a>
          <button
            class="button quiet small"
            title="Export"
            aria-label="Export {pack.name}"
            onclick={() => save(pack.text, pack.name)}
          >
            <Icon name="download" />
          </button>
          <button
            class="button quiet small"
            title="Delete"
            aria-label="Delete {pack.name}"
            onclick={() => (deleting = pack)}
          >
            <Icon name="trash" />
          </button>
        </div>
        {#if pack.errors.length > 0}
          <Notice tone="warning">
            <p class="small-text">Not in use until this is fixed.</p>
            <Errors errors={pack.errors} />
          </Notice>
        {:else}
          <Some items={pack.entries} first={3} noun="title">
            {#snippet item({ id, title })}<a class="small-text" href={href(['catalog', id])}>
                {title}
              </a>{/snippet}
          </Some>
        {/if}
      </div>
    {/each}
  </Section>
</aside>

{#if deleting}
  <Dialog title="Delete {deleting.name}?" onclose={() => (deleting = undefined)}>
    <p>
      It holds {plural(deleting.entries.length, 'entry', 'entries')}. Unless you have exported it, this is the
      only copy.
    </p>
    <div class="answers row">
      <button class="button" onclick={() => (deleting = undefined)}>Cancel</button>
      <button class="button danger" onclick={() => deleting && remove(deleting)}>Delete</button>
    </div>
  </Dialog>
{:else if awaitingReplace[0]}
  {#key awaitingReplace[0]}
    <Dialog title="Replace {awaitingReplace[0].name}?" onclose={() => answerReplace(false)}>
      <p>You have a different pack of this name. Its entries will be lost.</p>
      <div class="answers row">
        <button class="button" onclick={() => answerReplace(false)}>Keep mine</button>
        <button class="button danger" onclick={() => answerReplace(true)}>Replace</button>
      </div>
    </Dialog>
  {/key}
{/if}

<style>
  .pack {
    gap: 0;
    padding: var(--space-1) var(--space-1) var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .name {
    display: flex;
    align-items: center;
  }

  .name span {
    flex: 1;
  }

  .answers {
    justify-content: end;
    margin-top: var(--space-4);
  }
</style>
