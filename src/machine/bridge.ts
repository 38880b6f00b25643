import type { Intent } from './intent';
import type { View } from './view';

/** The renderer's only way to the application: Views in, Intents out. */
export interface Bridge {
  /** Calls the listener with the current View as soon as there is one, and with each later one. */
  subscribe(listener: (view: View) => void): () => void;
  send(intent: Intent): void;
}
