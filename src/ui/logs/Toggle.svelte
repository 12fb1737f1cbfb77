<script lang="ts">
  import { useKeys } from '../keys.svelte';

  interface Props {
    label: string;
    key: string;
    does: string;
    isOn: boolean;
    onchange: (isOn: boolean) => void;
  }

  let { label, key, does, isOn, onchange }: Props = $props();

  // svelte-ignore state_referenced_locally
  useKeys('Logs', [{ keys: [key], does, run: () => onchange(!isOn) }]);
</script>

<label class="check" title="{does} ({key})">
  <input type="checkbox" checked={isOn} onchange={() => onchange(!isOn)} />{label}
</label>
