import { messageOf } from '../../text/message-of';

interface Query<T> {
  /** The newest answer. It stays while the next one is on its way, so nothing flickers. */
  readonly value: T | undefined;
  readonly error: string | null;
  readonly loading: boolean;
  /** Asks again, after a change that no state shows. */
  refresh(): void;
}

/** Asks again whenever state that `ask` reads before its first `await` changes. Late answers are dropped. */
export function query<T>(ask: () => Promise<T>): Query<T> {
  let value = $state.raw<T>();
  let error = $state<string | null>(null);
  let loading = $state(true);
  let refreshes = $state(0);

  $effect(() => {
    void refreshes;
    let isCurrent = true;
    const settle = (answer: T | undefined, failure: string | null): void => {
      if (isCurrent) [value, error, loading] = [answer, failure, false];
    };
    loading = true;
    ask().then(
      (answer) => settle(answer, null),
      (cause: unknown) => settle(undefined, messageOf(cause)),
    );
    return () => (isCurrent = false);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    refresh: () => void refreshes++,
  };
}
