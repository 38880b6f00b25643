import { createActor } from 'xstate';
import { sentence } from '../../game/sentence';
import type { Bridge } from '../api/bridge';
import type { GuestStop, GuestView } from '../api/guest-view';
import type { Intent } from '../api/intent';
import type { Notice, View } from '../api/view';
import { appChart } from '../app/chart';
import { noticeOf, screenOf } from '../app/to-view';
import { serverCause } from '../protocol/link-error';
import type { Environment } from '../runtime/environment';
import { Publisher } from '../runtime/publisher';
import type { GuestLink } from './link';
import { createGuestServices } from './services';
import { openGuestSettings } from './settings';
import { socketDialer, type OpenSocket } from './socket-dial';
import type { KeyValueStorage } from './storage';
import { StoredSeat } from './stored-seat';
import { guestScreenOf, stageOf } from './to-view';

export interface GuestOptions {
  readonly env: Environment;
  readonly storage: KeyValueStorage;
  readonly openSocket: OpenSocket;
  readonly link: GuestLink;
}

/** A whole player in a page: the app's own chart, which is only ever asked to join one game. */
export interface GuestApplication extends Bridge {
  /** Call this when the page is shown again, or the network is back. */
  readonly wake: () => void;
  /** Call this when another tab has written to the storage. */
  readonly storageChanged: () => void;
}

const UNSAVED: Notice = { id: 0, text: sentence('guest.unsaved') };

export function openGuestApplication(options: GuestOptions): GuestApplication {
  const { env, storage, link } = options;
  const { route, onServer } = link;
  const dialer = socketDialer(options.openSocket, env.clock);
  const stored = new StoredSeat(storage, env, route.address);
  const settings = openGuestSettings(storage, env);
  const services = createGuestServices({ env, link, dial: dialer.dial, settings }, stored);
  const app = createActor(appChart, { input: { services }, clock: env.clock });

  const views = new Publisher(view, (task) => {
    void Promise.resolve().then(() => {
      stopIfSeatIsGone();
      task();
    });
  });
  let knowsUnsaved = false;
  let stopped: GuestStop | undefined;

  function stage(): GuestView['stage'] {
    return stageOf(app.getSnapshot(), stopped ?? (services.wasDamaged() ? 'damaged' : undefined));
  }

  function view(): View {
    const snapshot = app.getSnapshot();
    const outside: GuestView = { kind: 'guest', stage: stage(), onServer };
    const screen = guestScreenOf(snapshot, screenOf(snapshot), outside);
    const unsaved = stored.isUnsaved && !knowsUnsaved ? UNSAVED : undefined;
    return {
      name: services.name(),
      preferences: services.preferences(),
      savedFleets: services.fleetStore().savedFleets,
      screen,
      notice: screen.kind === 'guest' ? undefined : (noticeOf(snapshot) ?? unsaved),
      webGuest: true,
      closing: false,
    };
  }

  function stop(how: 'pause' | 'leave', why: GuestStop): void {
    stopped = why;
    // A game that is still connecting takes only `cancel`, and one on the screen only the other.
    app.send({ type: how });
    app.send({ type: 'cancel' });
  }

  function stopIfSeatIsGone(): void {
    const session = app.getSnapshot().context.handle?.session;
    if (!session) return;
    const { code } = session.linkState.error ?? {};
    if (stored.isTaken) stop('pause', 'other-tab');
    else if (code === 'unknown-series' || code === 'certificate') {
      // The link now leads to another game, or to another host.
      stop('pause', 'over');
    }
  }

  function join(): void {
    const from = stage();
    if (from === 'joining') return;
    // A seat that seems lost is kept until the player has read so, and asks for a new one.
    if (from === 'over' || from === 'damaged') services.giveUpSeat();
    stopped = undefined;
    app.send({ type: 'dismiss-notice' });
    app.send({ type: 'open-join' });
    app.send({ type: 'join', address: route.address });
  }

  function showWrongLink(): void {
    if (stage() !== 'welcome') return;
    stopped = 'wrong-link';
    views.publish();
  }

  /** A server serves the page for any code, so a wrong one would show only after a name was typed. */
  function checkCode(): void {
    dialer.dial(route, {
      progressed: () => undefined,
      connected(connection) {
        connection.close();
      },
      failed(error) {
        if (serverCause(error) === 'no-such-room') showWrongLink();
      },
    });
  }

  function send(intent: Intent): void {
    if (intent.type === 'join') join();
    else if (intent.type === 'leave') {
      services.giveUpSeat();
      stop('leave', 'left');
    } else {
      if (intent.type === 'dismiss-notice') knowsUnsaved ||= view().notice === UNSAVED;
      if (app.getSnapshot().matches('InGame')) app.send({ type: 'dismiss-notice' });
      app.send(intent);
    }
  }

  app.subscribe(views.publish);
  app.start();
  if (link.isMangled) showWrongLink();
  else if (services.hasSeat()) join();
  else if (onServer) checkCode();

  return {
    send,
    subscribe(listener) {
      listener(view());
      return views.add(listener);
    },
    storageChanged: views.publish,
    wake() {
      stopIfSeatIsGone();
      dialer.dropSilent();
      app.getSnapshot().context.handle?.session.redial(route.address);
    },
  };
}
