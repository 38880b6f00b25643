import type { Sentence } from '../../game/sentence';
import type { Bridge } from '../../machine/api/bridge';
import type { Intent } from '../../machine/api/intent';
import type { Notice, Screen, View } from '../../machine/api/view';
import { keepUnchanged } from './keep-unchanged';
import { onceAFrame, type BeforePaint } from './once-a-frame';

export interface Actions {
  readonly send: (intent: Intent) => void;
  /** Shows a notice for a gesture that makes no Intent, such as a mistyped cell. */
  readonly showError: (text: Sentence) => void;
}

type Shown = View | 'starting' | 'stopped';

export interface ViewStore extends Actions {
  readonly subscribe: (listener: () => void) => () => void;
  readonly current: () => Shown;
}

const stageOf = (screen: Screen): string => ('state' in screen ? screen.state : screen.kind);

/**
 * The latest View. A refusal stands in for its notice until the player acts or the game moves on,
 * so that the screens have one kind of error to draw.
 */
export function createViewStore(
  openBridge: (onStopped: () => void) => Bridge,
  beforePaint: BeforePaint,
): ViewStore {
  const listeners = new Set<() => void>();
  let received: Shown = 'starting';
  let shown: Shown = received;
  let refusal: Notice | undefined;
  // Counts down, so as never to meet the application's ids.
  let refusalId = 0;

  function show(view: Shown, notice?: Notice): void {
    received = view;
    refusal = notice;
    shown = notice && typeof view === 'object' ? { ...view, notice } : view;
    for (const listener of listeners) listener();
  }

  const receive = onceAFrame((view) => {
    const stays =
      typeof received === 'object' &&
      view !== 'stopped' &&
      stageOf(received.screen) === stageOf(view.screen);
    show(keepUnchanged(received, view), stays ? refusal : undefined);
  }, beforePaint);
  const bridge = openBridge(() => {
    receive('stopped');
  });
  bridge.subscribe(receive);

  return {
    current: () => shown,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send(intent) {
      if (refusal) show(received);
      bridge.send(intent);
    },
    showError(text) {
      show(received, { id: --refusalId, text });
    },
  };
}
