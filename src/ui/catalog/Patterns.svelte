<script lang="ts">
  import type { Pattern } from '../../model/entry';
  import { PATTERN_HOLE } from '../../model/pattern-hole';
  import Some from '../shared/Some.svelte';

  let { patterns, first }: { patterns: Pattern[]; first: number } = $props();

  const STRENGTHS = { proof: 'proof by itself', hint: 'only a hint' };

  function conditionsOf({
    strength,
    risk,
    lasts,
    kinds,
    near,
    notNear,
    notBeside,
    set,
    secondHand,
    leavesNodeReady,
  }: Pattern): string {
    return [
      strength && STRENGTHS[strength],
      risk && 'warns of a later step',
      lasts && (lasts === '0s' ? 'counts at once' : `normal for ${lasts}`),
      kinds && `about a ${kinds.join(' or ')}`,
      near && `near ${near.join(', ')}`,
      notNear && `not near ${notNear.join(', ')}`,
      notBeside && `not beside ${notBeside.join(', ')}`,
      leavesNodeReady && 'leaves the node Ready',
      secondHand && 'its writer is not to blame',
      set &&
        `implies ${Object.entries(set)
          .map(([hole, value]) => `${hole} ${value}`)
          .join(', ')}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet template(text: string)}
  <!-- Splitting on a group leaves the holes at the odd positions. -->
  <code>
    {#each text.split(PATTERN_HOLE) as part, index (index)}{#if index % 2}<var>
          {`{${part}}`}
        </var>{:else}{part}{/if}{/each}
  </code>
{/snippet}

<Some items={patterns} {first} noun="pattern">
  {#snippet item(pattern)}
    {const conditions = $derived(conditionsOf(pattern))}
    <div class="pattern">
      <p>{@render template(pattern.text)}</p>
      {#each pattern.with ?? [] as text, index (index)}<p>
          <span class="muted">with</span>
          {@render template(text)}
        </p>{/each}
      {#each pattern.unless ?? [] as text, index (index)}<p>
          <span class="muted">unless</span>
          {@render template(text)}
        </p>{/each}
      {#if conditions}<p class="muted">{conditions}</p>{/if}
    </div>
  {/snippet}
</Some>

<style>
  .pattern {
    padding-left: 10px;
    border-left: 2px solid var(--border);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  var {
    color: var(--accent);
    font-style: normal;
  }
</style>
