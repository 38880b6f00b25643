import { loadedLocale, t } from '../text/language';
import type { TurnAlert } from './turn-alert';

/** The means of reaching a player who is looking elsewhere. */
export interface Notifier {
  /** Asks the browser for leave to notify. Call it only during a gesture. */
  requestPermission(): void;
  /** Marks the title, flashes the window and notifies, unless it has the focus. */
  show(alert: TurnAlert): void;
  /** Takes all three back, as the focus also does. */
  clear(): void;
}

const isWatched = (): boolean => !document.hidden && document.hasFocus();

const permission = (): NotificationPermission =>
  'Notification' in window ? Notification.permission : 'denied';

function notify({ headline, advice, occasion }: TurnAlert): Notification | undefined {
  if (permission() !== 'granted') return undefined;
  try {
    // The tag makes two tabs of one game share a notification. The sound is the game's to make.
    return new Notification(headline, { body: advice, tag: occasion, silent: true });
  } catch {
    // Some browsers notify only from a service worker. The title has to do.
    return undefined;
  }
}

export function createNotifier(
  raiseWindow: () => void,
  flashWindow: (on: boolean) => void,
): Notifier {
  let notification: Notification | undefined;
  let asked = false;

  function release(): void {
    if (loadedLocale()) document.title = t('app.name');
    flashWindow(false);
    notification?.close();
    notification = undefined;
  }

  function releaseIfWatched(): void {
    if (isWatched()) release();
  }

  addEventListener('focus', release);
  addEventListener('pagehide', release);
  document.addEventListener('visibilitychange', releaseIfWatched);

  return {
    requestPermission() {
      if (asked || permission() !== 'default') return;
      asked = true;
      void Notification.requestPermission();
    },
    show(alert) {
      if (isWatched()) return;
      document.title = t('notification.window-title', { mark: alert.mark, title: t('app.name') });
      // macOS shows no notification from an app that is not signed.
      flashWindow(true);
      notification = notify(alert);
      notification?.addEventListener('click', raiseWindow);
    },
    clear: release,
  };
}
