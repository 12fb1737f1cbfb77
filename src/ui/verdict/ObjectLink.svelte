<!-- A name on the verdict. It becomes a link only where the object's page has more to say. -->
<script lang="ts" module>
  import { getContext, setContext } from 'svelte';
  import type { SessionView } from '../../model/session';

  const SESSION = Symbol();

  /** Turns on the links below the calling component. */
  export function linkObjectsOf(session: () => SessionView): void {
    setContext(SESSION, session);
  }
</script>

<script lang="ts">
  import { engine } from '../../client/engine';
  import { refKey, type Ref } from '../../model/ref';
  import { objectHref } from '../address.svelte';
  import { followSession } from '../session/follow-session.svelte';
  import { query } from '../shared/query.svelte';

  let { ref, text = ref.name }: { ref: Ref; text?: string } = $props();

  const session = getContext<(() => SessionView) | undefined>(SESSION);
  const sessionId = session && followSession(session);
  const isSettled = $derived(session?.().state !== 'reading');
  const key = $derived(refKey(ref));
  const isWorthOpening = query(
    async () => isSettled && sessionId && engine.objects.isWorthOpening(sessionId(), key),
  );
</script>

{#if isWorthOpening.value}<a href={objectHref(ref)}>{text}</a>{:else}{text}{/if}
