import type { Subscribable } from '../../runtime/subscribers';

interface Following<Subject> {
  /** What there is to analyse now. While there is nothing, the last job runs on. */
  readonly subject: () => Subject | undefined;
  /** Subjects with the same key are analysed once. By default, a subject is its own key. */
  readonly keyOf?: (subject: Subject) => unknown;
  /** Starts a job, and returns the way to cancel it. */
  readonly run: (subject: Subject) => () => void;
}

/** Has a job for each new subject take the place of the last, until the result is called. */
export function analyseLatest<Subject>(
  session: Subscribable,
  { subject, keyOf = (itself) => itself, run }: Following<Subject>,
): () => void {
  let analysed: unknown;
  let cancel: (() => void) | undefined;

  const follow = (): void => {
    const latest = subject();
    if (latest === undefined || keyOf(latest) === analysed) return;
    analysed = keyOf(latest);
    cancel?.();
    cancel = run(latest);
  };
  follow();
  const unsubscribe = session.subscribe(follow);
  return () => {
    unsubscribe();
    cancel?.();
  };
}
