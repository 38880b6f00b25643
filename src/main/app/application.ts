import { createActor } from 'xstate';
import type { Sentence } from '../../game/sentence';
import { appChart } from '../../machine/app/chart';
import { matchOf, meleeOf } from '../../machine/app/services';
import { noticeOf, screenOf } from '../../machine/app/to-view';
import { MAX_TYPED_LENGTH, intentSchema } from '../../machine/api/intent';
import type { OpenRouter } from '../../machine/port-mapping/router';
import type { Environment } from '../../machine/runtime/environment';
import { Publisher } from '../../machine/runtime/publisher';
import type { Screen, View } from '../../machine/api/view';
import { createAppServices } from './services';
import { isInvite } from '../net/address/is-invite';
import type { Resolver } from '../net/tls/resolve-and-connect';
import { openDiscovery, type DiscoveryOptions } from '../net/discovery/discovery';
import { homeRouter } from '../net/router/home-router';
import type { Timing } from '../net/timing';
import type { Profile } from '../store/profile';
import type { SettingsStore } from '../store/settings';
import { createSessionDeps } from '../sessions/deps';
import { WebPorts } from '../sessions/web-ports';

export interface ApplicationOptions extends DiscoveryOptions {
  readonly profile: Profile;
  readonly settings: SettingsStore;
  readonly name?: string;
  readonly port?: number;
  /** An address is joined at once. An invite waits for the player. */
  readonly address?: string;
  readonly resolver?: Resolver;
  readonly router?: OpenRouter;
  readonly webPorts?: WebPorts;
  readonly env?: Environment;
  readonly timing?: Timing;
}

/** Everything but the window. Electron and browser mode are two shells around one of these. */
export interface Application {
  view(): View;
  /** The listener hears of each later View that differs from the one before. */
  subscribe(listener: (view: View) => void): () => void;
  /** Anything that is not a valid Intent is dropped. */
  dispatch(intent: unknown): void;
  /** Shows an invite on the Join screen, or keeps it for when the game is over. */
  invite(invite: string): void;
  /** No game is being hosted, joined or played. */
  isIdle(): boolean;
  /** Whether the window may close. In mid-match, the player is asked. */
  confirmClose(): Promise<boolean>;
  /** Keeps an unfinished match for later. */
  close(): Promise<void>;
}

/** Closing would leave a game unfinished, take the referee from others, or empty a server's race. */
function needsCloseConfirmation(screen: Screen): boolean {
  if (screen.kind === 'match') return !screen.ending;
  if (screen.kind === 'two-players') return screen.state !== 'Over';
  if (screen.kind === 'melee') return screen.players.length > 0 && !screen.ending;
  if (screen.kind !== 'race' || screen.link.status === 'closed') return false;
  const others = screen.racers.filter(({ me }) => !me);
  if (screen.referee === 'server') return others.every(({ presence }) => presence !== 'here');
  return screen.referee === 'here' && others.some(({ presence }) => presence !== 'left');
}

export function openApplication(options: ApplicationOptions): Application {
  const { profile, settings, name, bind, port, address, resolver } = options;
  const warn = (text: Sentence): void => {
    app.send({ type: 'notice', text });
  };
  const discovery = openDiscovery(options);
  const deps = {
    ...createSessionDeps(profile.directory, warn, options),
    bind,
    port,
    resolver,
    discovery,
    router: options.router ?? homeRouter(bind),
    webPorts: options.webPorts ?? new WebPorts(),
  };
  const services = createAppServices(profile.directory, deps, settings, name);
  const app = createActor(appChart, { input: { services }, clock: deps.env.clock });

  // A View is made after the network has had its turn.
  const views = new Publisher(view, setImmediate);
  let answerClose: ((mayClose: boolean) => void) | undefined;

  function view(): View {
    const snapshot = app.getSnapshot();
    return {
      name: services.name(),
      preferences: services.preferences(),
      savedFleets: services.fleetStore().savedFleets,
      screen: screenOf(snapshot),
      notice: noticeOf(snapshot),
      download: snapshot.context.download,
      gamesForgotten: snapshot.context.gamesForgotten,
      secondCopy: profile.number > 1,
      closing: answerClose !== undefined,
    };
  }

  function invite(link: string): void {
    app.send({ type: 'invited', address: link.slice(0, MAX_TYPED_LENGTH) });
  }

  /** False if that was refused, so that the window stays open to say why. */
  function resign(): boolean {
    const { handle } = app.getSnapshot().context;
    app.send({ type: 'leave' });
    return matchOf(handle)?.state?.context.left.me ?? meleeOf(handle)?.state?.context.left ?? true;
  }

  app.subscribe(views.publish);
  app.start();
  services.deliveries.subscribe(() => {
    app.send({ type: 'saved.changed' });
  });
  services.deliveries.startSaved(app.getSnapshot().context.saved);
  if (settings.error !== undefined) warn(settings.error);
  if (address !== undefined && isInvite(address)) invite(address);
  else if (address !== undefined) {
    app.send({ type: 'open-join' });
    app.send({ type: 'join', address });
  }

  return {
    view,
    invite,
    isIdle: () => !app.getSnapshot().matches('InGame'),
    subscribe: views.add,
    dispatch(unchecked) {
      const intent = intentSchema.safeParse(unchecked).data;
      if (!intent || app.getSnapshot().status !== 'active') return;
      if (intent.type !== 'close') {
        if (intent.type !== 'rename') app.send({ type: 'dismiss-notice' });
        app.send(intent);
      } else if (answerClose) {
        answerClose(intent.choice === 'resign' ? resign() : intent.choice === 'keep');
        answerClose = undefined;
        views.publish();
      }
    },
    confirmClose() {
      app.send({ type: 'end-retry' });
      // A review hides the race, which others may still depend on.
      if (app.getSnapshot().matches({ InGame: 'Race' })) app.send({ type: 'back' });
      const { screen } = view();
      if (!needsCloseConfirmation(screen)) return Promise.resolve(true);
      answerClose?.(false);
      views.publish();
      return new Promise((resolve) => (answerClose = resolve));
    },
    async close() {
      const { handle } = app.getSnapshot().context;
      const isBetweenMelees = meleeOf(handle)?.state?.matches('Playing') === false;
      if (isBetweenMelees || matchOf(handle)?.live.isSettled) app.send({ type: 'leave' });
      views.clear();
      app.stop();
      await services.close();
    },
  };
}
