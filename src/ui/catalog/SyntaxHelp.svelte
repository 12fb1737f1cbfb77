<script lang="ts">
  import Prose from '../shared/Prose.svelte';
  import Section from '../shared/Section.svelte';

  const ROWS = [
    [
      'match',
      'Plain text, found anywhere in a message. Case, spacing, quote marks and backslashes make no difference.',
    ],
    [
      '{node}',
      'One word, kept under that name. `node`, `pod`, `namespace`, `container`, `image` and `volume` become the culprit, and fill in the same hole in text and commands.',
    ],
    ['{why*}', 'Any text up to the next plain words, kept under that name. `{*}` skips any text.'],
    ['unless', 'Patterns that rule a line out.'],
    ['clearedBy', 'Patterns of a later line that shows the failure to be over.'],
    ['lasts', 'How long the message is normal for, such as `5m`.'],
    ['explains', 'Ids of entries whose findings follow from this one, so that it ranks above them.'],
  ] as const;
</script>

<Section title="Patterns and fields" level={2}>
  <dl class="pairs small-text">
    {#each ROWS as [name, meaning] (name)}
      <dt><code>{name}</code></dt>
      <dd class="muted"><Prose text={meaning} /></dd>
    {/each}
  </dl>
</Section>
