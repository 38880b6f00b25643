import type { Bridge, DesktopBridge } from '../../machine/api/bridge';
import type { View } from '../../machine/api/view';

declare global {
  interface Window {
    /** Put there by the desktop app's preload script. */
    readonly battleship?: DesktopBridge;
  }
}

const RETRY_MS = 1000;

function socketBridge(onStopped: () => void): Bridge {
  const url = new URL('./socket', location.href);
  url.protocol = 'ws:';
  const listeners = new Set<(view: View) => void>();
  let latest: View | undefined;
  let socket: WebSocket;

  function dial(): void {
    socket = new WebSocket(url);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      latest = JSON.parse(data) as View;
      for (const listener of listeners) listener(latest);
    };
    socket.onclose = () => {
      onStopped();
      setTimeout(dial, RETRY_MS);
    };
  }
  dial();

  return {
    subscribe(listener) {
      listeners.add(listener);
      if (latest) listener(latest);
      return () => listeners.delete(listener);
    },
    // Intents are never queued: one that arrived late would act on a View that nobody had seen.
    send(intent) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(intent));
    },
  };
}

/** `onStopped` is called whenever the application is out of reach. The next View ends that. */
export function openBridge(onStopped: () => void): Bridge {
  return window.battleship ?? socketBridge(onStopped);
}

export function raiseWindow(): void {
  if (window.battleship) window.battleship.raise();
  else window.focus();
}

/** A browser has no such means. */
export function flashWindow(on: boolean): void {
  window.battleship?.flash(on);
}

/** Only the desktop app has a menu to ask from. Returns the way to stop listening. */
export function onSettingsRequest(listener: () => void): () => void {
  return window.battleship?.onSettingsRequest(listener) ?? (() => undefined);
}
