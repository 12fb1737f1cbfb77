<!-- A line of the input, one click from its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Evidence } from '../../model/diagnosis';
  import { shortPath } from '../../text/format';
  import { lineHref } from '../address.svelte';
  import { clipLine, tighten } from '../../text/clip-line';
  import Named from './Named.svelte';

  interface Props {
    evidence: Evidence;
    /** Names to pick out, the culprit first. */
    names?: string[];
    children?: Snippet;
  }

  let { evidence, names = [], children }: Props = $props();

  let showsAll = $state(false);

  const text = $derived(tighten(evidence.text));
  const pieces = $derived(showsAll ? [text] : clipLine(text, names[0]));
</script>

<div class="quote" data-testid="evidence">
  <p class="source muted">
    <a class="clipped" href={lineHref(evidence)} title={evidence.path}>
      {shortPath(evidence.path, 64)}:{evidence.line}
    </a>
    {@render children?.()}
  </p>
  <code>
    {#each pieces as piece, index (index)}{#if index > 0}<button
          aria-label="Show the whole line"
          title="Show the whole line"
          onclick={() => (showsAll = true)}
        >
          ···
        </button>{/if}<Named text={piece} {names} />{/each}
  </code>
</div>

<style>
  .quote {
    padding: 2px 0 2px var(--space-3);
    border-left: 2px solid var(--border-strong);
  }

  .source {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    font-size: var(--text-xs);
  }

  code {
    display: block;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  button {
    margin: 0 6px;
    padding: 0 6px;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    background: var(--bg-hover);
    font-family: var(--font);
    font-weight: 700;
    line-height: 1.1;
    cursor: pointer;
  }
</style>
