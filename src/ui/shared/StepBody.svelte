<script lang="ts">
  import type { Step } from '../../model/diagnosis';
  import Badge from './Badge.svelte';
  import Command from './Command.svelte';
  import Prose from './Prose.svelte';

  let { step }: { step: Step } = $props();
</script>

{#snippet action()}
  {#if step.command}
    <Command command={step.command} where={step.where} />
  {:else if step.where}
    <p class="muted small-text">Where: {step.where}</p>
  {/if}
{/snippet}

<div class="step stack">
  <p>
    {#if step.destructive}<Badge tone="danger" icon="warning">Destructive</Badge>{/if}
    <Prose text={step.text} />
  </p>
  {#if step.destructive}
    <div class="guard stack">
      <dl class="pairs">
        <dt>Check first</dt>
        <dd><Prose text={step.destructive.checkFirst} /></dd>
        <dt>Can lose</dt>
        <dd><Prose text={step.destructive.loses} /></dd>
      </dl>
      {#if step.command}
        <details>
          <summary>I have checked: show the command</summary>
          {@render action()}
        </details>
      {:else}
        {@render action()}
      {/if}
    </div>
  {:else}
    {@render action()}
  {/if}
</div>

<style>
  .step {
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .guard {
    padding: var(--space-2) var(--space-3);
    border: 1px solid color-mix(in srgb, var(--danger) 35%, var(--bg));
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }

  dt {
    font-weight: 600;
  }

  summary {
    width: fit-content;
    color: var(--danger);
    font-weight: 600;
  }

  details[open] summary {
    margin-bottom: 6px;
  }
</style>
