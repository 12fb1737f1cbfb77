<script lang="ts">
  import type { Evidence, Finding, Occurrence } from '../../model/diagnosis';
  import Some from '../shared/Some.svelte';
  import Quote from '../shared/Quote.svelte';
  import Recurrence from './Recurrence.svelte';

  let { finding }: { finding: Finding } = $props();

  function occurrenceAt({ file, line }: Evidence): Occurrence | undefined {
    return finding.occurrences.find(({ proof }) => proof.file === file && proof.line === line);
  }
</script>

<Some items={finding.evidence} first={3} noun="line">
  {#snippet item(evidence)}
    {const occurrence = $derived(occurrenceAt(evidence))}
    <Quote {evidence} names={finding.subjects.map(({ name }) => name)}>
      {#if occurrence && occurrence.count > 1}<Recurrence of={occurrence} />{/if}
    </Quote>
  {/snippet}
</Some>
