<script lang="ts">
  import { engine } from '../../client/engine';
  import type { SessionView } from '../../model/session';
  import { address } from '../address.svelte';
  import { followSession } from '../session/follow-session.svelte';
  import Empty from '../shared/Empty.svelte';
  import Loading from '../shared/Loading.svelte';
  import { query } from '../shared/query.svelte';
  import Board from './Board.svelte';
  import Story from './Story.svelte';
  import UntimedList from './UntimedList.svelte';

  let { session }: { session: SessionView } = $props();

  const sessionId = followSession(() => session);
  const isReading = $derived(session.state === 'reading');
  const answer = query(async () => (isReading ? undefined : engine.timeline.outline(sessionId())));
  const outline = $derived(answer.value);
</script>

<h2 class="visually-hidden">Timeline</h2>
{#if answer.error}
  <Empty title="The timeline could not be drawn" icon="warning">
    <p role="alert">{answer.error}</p>
    <button class="button" onclick={answer.refresh}>Try again</button>
  </Empty>
{:else if !outline}
  <Loading
    label={isReading ? 'The timeline is drawn once everything is read.' : 'Putting things in order…'}
  />
{:else}
  {const dial = $derived({ axis: outline.axis, nowMs: outline.now.ms, zone: address.zone })}
  {#if outline.incident}
    <Board
      sessionId={sessionId()}
      {outline}
      incident={outline.incident}
      findings={session.diagnosis?.findings ?? []}
      {dial}
    />
  {:else}
    <Empty title="Nothing in this input has a time" icon="clock">
      <p>
        Events, logs and <code>describe</code> output do. Add some, such as the output of
        <code>kubectl get events -A</code>, and they are drawn here.
      </p>
    </Empty>
    <div class="told">
      <Story story={outline.story} {dial} finding={address.params.finding} />
      <UntimedList untimed={outline.untimed} reveal />
    </div>
  {/if}
{/if}

<style>
  .told {
    max-width: 720px;
    margin: calc(-1 * var(--space-5)) auto 0;
    padding: 0 var(--space-5) var(--space-6);
  }
</style>
