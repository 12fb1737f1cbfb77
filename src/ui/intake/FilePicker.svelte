<script lang="ts">
  import type { Input } from '../../model/input';
  import Icon from '../shared/Icon.svelte';
  import { inputsOfFiles } from './inputs';

  interface Props {
    label: string;
    accept?: string;
    folder?: boolean;
    primary?: boolean;
    testId?: string;
    oninputs: (inputs: Input[]) => unknown;
  }

  let { label, accept, folder = false, primary = false, testId, oninputs }: Props = $props();

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const inputs = inputsOfFiles(field.files ?? []);
    // So that choosing the same file again is a change too.
    field.value = '';
    if (inputs.length > 0) oninputs(inputs);
  }
</script>

<label class={['button', { primary }]}>
  <Icon name={folder ? 'folder' : 'file'} />{label}
  <input
    class="visually-hidden"
    type="file"
    multiple
    {accept}
    webkitdirectory={folder}
    data-testid={testId}
    {onchange}
  />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
