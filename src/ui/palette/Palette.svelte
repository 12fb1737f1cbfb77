<script lang="ts">
  import { engine } from '../../client/engine';
  import { shortPath } from '../../text/format';
  import { address, go } from '../address.svelte';
  import { troubleLook } from '../objects/trouble-look';
  import Icon from '../shared/Icon.svelte';
  import { openModal } from '../shared/open-modal';
  import { query } from '../shared/query.svelte';
  import Status from '../shared/Status.svelte';
  import { findDestinations, type Destination } from './destinations';

  let { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  const sessionId = address.path[0] === 'session' ? address.path[1] : undefined;
  const LONGEST_LABEL_CHARS = 84;

  let text = $state('');
  /** What is being looked for. It catches up with `text` between answers, so fast typing queues no work. */
  let asked = $state('');
  let active = $state(0);
  let wantsToOpen = $state(false);

  const sessions = query(() => engine.sessions.list());
  const unreadKinds = query(async () => sessionId && engine.objects.kinds(sessionId, { countAll: true }));
  const answer = query(async () => {
    void unreadKinds.loading;
    const answered = asked;
    return { answered, groups: await findDestinations(answered, sessionId, sessions.value?.sessions ?? []) };
  });
  const groups = $derived(answer.value?.groups ?? []);
  const options = $derived(groups.flatMap(({ destinations }) => destinations));
  const current = $derived(options[Math.min(active, options.length - 1)]);
  const isFresh = $derived(answer.value?.answered === text);

  $effect(() => {
    if (!answer.loading) asked = text;
  });

  // Enter that comes before the answer opens that answer's best match, not the last one's.
  $effect(() => {
    if (!wantsToOpen || !isFresh) return;
    wantsToOpen = false;
    if (current) open(current);
  });

  function open(destination: Destination): void {
    onclose();
    go(destination.href);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) wantsToOpen = true;
    else if (current) active = (options.indexOf(current) + step + options.length) % options.length;
  }

  function closeFromBackdrop({ target, currentTarget }: MouseEvent): void {
    if (target === currentTarget) onclose();
  }

  const reveal = (option: HTMLElement): void => option.scrollIntoView({ block: 'nearest' });
</script>

<dialog aria-label="Jump to" {onclose} onclick={closeFromBackdrop} {@attach openModal}>
  <label class="muted">
    <Icon name="search" size={16} />
    <input
      role="combobox"
      aria-label="Jump to"
      aria-controls={id}
      aria-expanded={options.length > 0}
      aria-autocomplete="list"
      aria-activedescendant={current && `${id}-${options.indexOf(current)}`}
      placeholder={sessionId
        ? 'An object, file, catalog entry, session or view'
        : 'A catalog entry, session or page'}
      autocomplete="off"
      spellcheck="false"
      bind:value={text}
      oninput={() => ([active, wantsToOpen] = [0, false])}
      {onkeydown}
    />
  </label>
  <div
    {id}
    class="options"
    role="listbox"
    aria-label="Places"
    aria-busy={!isFresh}
    hidden={options.length === 0}
  >
    {#each groups as { title, destinations } (title)}
      <div role="group" aria-label={title}>
        <p class="muted" aria-hidden="true">{title}</p>
        {#each destinations as destination, index (index)}
          {const position = $derived(options.indexOf(destination))}
          <a
            id="{id}-{position}"
            role="option"
            tabindex="-1"
            href={destination.href}
            aria-selected={destination === current}
            onclick={onclose}
            onpointermove={() => (active = position)}
            {@attach destination === current && reveal}
          >
            <span class="clipped" title={destination.label}>
              {title === 'Files' ? shortPath(destination.label, LONGEST_LABEL_CHARS) : destination.label}
            </span>
            {#if destination.trouble}<Status look={troubleLook(destination.trouble)} />{/if}
            <span class="detail muted">{destination.detail}</span>
          </a>
        {/each}
      </div>
    {/each}
  </div>
  <p role="status" class={options.length > 0 ? 'visually-hidden' : 'note muted'}>
    {#if answer.error}
      The search failed: {answer.error}
    {:else if !answer.value}
      Loading…
    {:else}
      {options.length > 0 ? `${options.length} places` : 'Nothing has a name like that.'}
    {/if}
  </p>
  <footer class="muted" aria-hidden="true">
    <span><kbd>↑</kbd> <kbd>↓</kbd> choose</span>
    <span><kbd>Enter</kbd> open</span>
    <span><kbd>Esc</kbd> close</span>
    {#if sessionId}<span class="tip">A kind narrows it: <code>po etcd</code></span>{/if}
  </footer>
</dialog>

<style>
  dialog {
    width: 720px;
    margin-top: 10vh;
    padding: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  label input[role] {
    flex: 1;
    border: 0;
    outline: none;
    background: none;
    color: var(--text);
    font-size: var(--text-lg);
  }

  .options {
    max-height: 60vh;
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
  }

  .options[aria-busy='true'] {
    opacity: 0.4;
    transition: opacity 0s 300ms;
  }

  .options p {
    padding: var(--space-2) var(--space-2) 2px;
    font-size: var(--text-xs);
    font-weight: 600;
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    color: var(--text);
    font-size: var(--text-sm);
    text-decoration: none;
    scroll-margin: 32px;
  }

  a[aria-selected='true'] {
    background: var(--accent-soft);
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }

  .detail {
    margin-left: auto;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .note {
    padding: var(--space-5);
    text-align: center;
  }

  footer {
    display: flex;
    gap: var(--space-4);
    padding: 6px var(--space-4);
    border-top: 1px solid var(--border);
    font-size: var(--text-xs);
  }

  .tip {
    margin-left: auto;
  }
</style>
