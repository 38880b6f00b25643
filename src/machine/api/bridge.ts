import type { Intent } from './intent';
import type { View } from './view';

/** The renderer's only way to the application: Views in, Intents out. */
export interface Bridge {
  /** Calls the listener with the current View as soon as there is one, and with each later one. */
  subscribe(listener: (view: View) => void): () => void;
  send(intent: Intent): void;
}

/** What the desktop app adds, since a page cannot do it alone. */
export interface DesktopBridge extends Bridge {
  /** Brings the window forward, even from being minimised. */
  raise(): void;
  /** Starts or stops flashing the window in the taskbar, or bouncing its icon in the Dock. */
  flash(on: boolean): void;
  /** Calls the listener when Settings is chosen from the native menu. */
  onSettingsRequest(listener: () => void): () => void;
}
