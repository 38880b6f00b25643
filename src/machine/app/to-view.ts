import { muted } from '../session/chat-log';
import { savedFleetView } from '../match/saved-fleets';
import { historyView } from '../history/record-list';
import type { ChatLine, ChatView, NearbyView, Notice, Screen } from '../api/view';
import type { AppSnapshot } from './chart';
import { coachView } from './actors/coach';
import type { AppContext } from './context';
import type { AppServices } from './services';
import { whyNoDiscovery } from './actors/discovery';

function chatShown<Line extends ChatLine>(
  services: AppServices,
  chat: ChatView<Line> | undefined,
): ChatView<Line> | undefined {
  return chat && !services.preferences().chat ? muted(chat) : chat;
}

function matchScreen({ services, handle, coachOdds }: AppContext): Screen | undefined {
  const view = handle?.player.view();
  if (!handle || !view) return undefined;
  const invitation = view.link.status === 'reconnecting' ? handle.invitation?.() : undefined;
  const link = { ...view.link, safetyCode: handle.safetyCode?.(), invitation };
  const { coach } = services.preferences();
  const placed = view.state === 'Setup' ? view.fleet : undefined;
  return {
    ...view,
    link,
    coach: coachView(view, coach, coachOdds),
    chat: chatShown(services, view.chat),
    savedFleet:
      placed && savedFleetView(services.fleetStore(), handle.player.seating, view.rules, placed),
  };
}

function raceScreen({ services, race }: AppContext): Screen | undefined {
  const view = race?.racer.view();
  if (!race || !view) return undefined;
  const invitation = race.invitation();
  return {
    ...view,
    link: { ...view.link, safetyCode: race.safetyCode?.() ?? invitation?.safetyCode },
    chat: chatShown(services, view.chat),
    invitation,
  };
}

function nearbyView({ services, nearby }: AppContext, connecting: boolean): NearbyView | undefined {
  const off = whyNoDiscovery(services);
  if (off) return { status: off, games: [] };
  return connecting ? nearby : (nearby ?? { status: 'looking', games: [] });
}

export function screenOf(app: AppSnapshot): Screen {
  const { services, saved, typedAddress, handle, recordList, page, review } = app.context;
  const joining = (address: string, connecting: boolean): Screen => ({
    kind: 'joining',
    address,
    recent: services.recentAddresses(),
    connecting,
    nearby: nearbyView(app.context, connecting),
    lobby: app.context.lobby,
  });

  // Until a record has been read, the screen that it was opened from stays up.
  if (review) return { kind: 'review', from: handle ? 'match' : 'history', ...review };
  if (app.matches('History')) return historyView(recordList, page);
  if (app.matches('Joining')) return joining(typedAddress, false);
  if (app.matches({ InMatch: 'Connecting' })) return joining(typedAddress, true);
  if (app.matches('RaceMenu')) return { kind: 'race-menu', opening: false };
  if (app.matches({ InRace: 'Opening' })) return { kind: 'race-menu', opening: true };
  if (app.matches('InRace')) {
    const resumed = app.matches({ InRace: 'Resuming' }) ? app.context.race : undefined;
    return raceScreen(app.context) ?? joining(resumed?.racer.seating.address ?? typedAddress, true);
  }
  const seating = handle?.player.seating;
  if (app.matches({ InMatch: 'Hosting' })) {
    const invitation = handle && !handle.player.series ? handle.invitation?.() : undefined;
    const { rules } = seating?.seat === 'host' ? seating : services.preferences();
    const visibility = whyNoDiscovery(services) ?? app.context.visibility ?? 'starting';
    return { kind: 'hosting', invitation, rules, visibility };
  }
  return matchScreen(app.context) ?? { kind: 'home', saved };
}

/** A disk that refuses the game stays on screen until it takes it, so it cannot be dismissed. */
export function noticeOf({ context: { notice, handle, race } }: AppSnapshot): Notice | undefined {
  const storageError = handle?.player.storageError ?? race?.racer.storageError;
  return notice ?? (storageError === undefined ? undefined : { id: 0, text: storageError });
}
