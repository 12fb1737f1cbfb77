<!-- A few choices side by side, of which one is in force. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    choices: readonly { value: Value; label: string; title?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, choices, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each choices as choice, index (index)}
    <button
      class="button"
      title={choice.title}
      aria-pressed={choice.value === value}
      onclick={() => onchange(choice.value)}
    >
      {choice.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    isolation: isolate;
  }

  .button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  .button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  .button[aria-pressed='true'] {
    z-index: 1;
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
