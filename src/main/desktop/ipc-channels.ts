import type { Intent } from '../../machine/api/intent';
import type { View } from '../../machine/api/view';

/** Every IPC channel from the page to the main process, with its arguments. */
export interface PageChannels {
  /** Asks for the current View, as a page does whenever it has loaded. */
  watch: [];
  intent: [intent: Intent];
  raise: [];
  flash: [on: boolean];
}

/** Every IPC channel from the main process to the page, with its arguments. */
export interface MainChannels {
  view: [view: View];
  'open-settings': [];
}
