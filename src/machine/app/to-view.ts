import { succeed } from '../../game/result';
import { isSlow } from '../runtime/time-outs';
import { muted } from '../session/chat-log';
import { savedFleetView } from '../match/saved-fleets';
import { UNNAMED, problemOf, twoPlayersView } from '../match/two-players';
import { historyView } from '../history/record-list';
import type {
  ChatLine,
  ChatView,
  NearbyView,
  Notice,
  SavedFleetView,
  Screen,
  Visibility,
} from '../api/view';
import type { AppSnapshot } from './chart';
import { coachView, headStartView } from './actors/coach';
import { endingWith } from './actors/highlights';
import type { AppContext } from './context';
import { placingOf } from './placing';
import type { AppServices } from './services';
import { isInPrivateRoom, whyNoDiscovery } from './actors/discovery';

function chatShown<Line extends ChatLine>(
  services: AppServices,
  chat: ChatView<Line> | undefined,
): ChatView<Line> | undefined {
  return chat && !services.preferences().chat ? muted(chat) : chat;
}

function visibilityOf({ services, handle, visibility }: AppContext): Visibility {
  const announced = isInPrivateRoom(handle) ? 'private' : visibility;
  return whyNoDiscovery(services) ?? announced ?? 'starting';
}

function savedFleetOf({ services, handle }: AppContext): SavedFleetView | undefined {
  const placing = placingOf(handle);
  if (!placing) return undefined;
  const { viewers, rules, fleet } = placing;
  const recalled = handle?.recalled?.();
  const remembered = recalled?.ok ? recalled.value.map((game) => game.fleet) : [];
  return savedFleetView(services.fleetStore(), viewers, rules, fleet, remembered);
}

function gameScreen(context: AppContext): Screen | undefined {
  const { services, handle, coachOdds, highlights, solo } = context;
  const view = handle?.session.view();
  if (!handle || !view) return undefined;
  const slow = isSlow(view.link.latency ?? handle.session.linkState.roundTripMs);
  const link = { ...view.link, safetyCode: handle.safetyCode?.(), ...(slow && { slow }) };
  if (view.kind === 'race') {
    return {
      ...view,
      link,
      solo,
      chat: chatShown(services, view.chat),
      invitation: handle.joinInfo?.(),
      visibility: handle.listing?.() && visibilityOf(context),
    };
  }
  const savedFleet = view.state === 'Setup' ? savedFleetOf(context) : undefined;
  if (view.kind === 'melee') {
    const ours = handle.computers?.() ?? [];
    return {
      ...view,
      link,
      members: view.members.map((member) => ({ ...member, removable: ours.includes(member.id) })),
      chat: chatShown(services, view.chat),
      invitation: handle.joinInfo?.(),
      savedFleet,
    };
  }
  const invitation = link.status === 'reconnecting' ? handle.joinInfo?.() : undefined;
  const recalled = handle.recalled?.();
  return {
    ...view,
    link: { ...link, invitation },
    chat: chatShown(services, view.chat),
    remembered: recalled?.ok ? succeed(recalled.value.length) : recalled,
    ending: endingWith(view, highlights),
    coach: coachView(view, services.preferences().coach, coachOdds),
    savedFleet,
  };
}

function twoPlayersScreen(app: AppSnapshot): Screen | undefined {
  const { handle, coachOdds } = app.context;
  const isPlacing = app.matches({ InGame: { TwoPlayers: 'Placing' } });
  const view = handle?.seats && twoPlayersView(handle.seats, isPlacing);
  return view && { ...view, coach: headStartView(handle.seats, coachOdds) };
}

function retryScreen(context: AppContext): Screen | undefined {
  const { services, retry: shown, retriedFrom: from, retries: attempt, coachOdds } = context;
  if (!shown || !from) return undefined;
  const { game, view } = shown;
  const retry = { ...game.facts, from, attempt };
  if (view.kind === 'race') return { ...view, retry };
  return { ...view, retry, coach: coachView(view, services.preferences().coach, coachOdds) };
}

function nearbyView({ services, nearby }: AppContext, connecting: boolean): NearbyView | undefined {
  const off = whyNoDiscovery(services);
  if (off) return { status: off, games: [] };
  return connecting ? nearby : (nearby ?? { status: 'looking', games: [] });
}

export function screenOf(app: AppSnapshot): Screen {
  const { services, saved, typedAddress, handle, recordList, page, review } = app.context;
  const { skill, habits } = app.context;
  const joining = (address: string, connecting: boolean): Screen => ({
    kind: 'joining',
    address,
    recent: services.recentAddresses(),
    connecting,
    ...(connecting && isSlow(handle?.session.linkState.roundTripMs) && { slow: true }),
    nearby: nearbyView(app.context, connecting),
    lobby: app.context.lobby,
  });

  // Until a record has been read, the screen that it was opened from stays up.
  if (review) {
    const { retriedFrom } = app.context;
    const from = handle ? 'game' : 'history';
    return retryScreen(app.context) ?? { kind: 'review', from, retriedFrom, habits, ...review };
  }
  if (app.matches('History')) return { ...historyView(recordList, page), skill, habits };
  if (app.matches('Joining')) return joining(typedAddress, false);
  if (app.matches({ InGame: 'Connecting' })) return joining(typedAddress, true);
  if (app.matches('TwoPlayersMenu') || app.matches({ InGame: 'OpeningTwoPlayers' })) {
    return { kind: 'two-players-menu', unnamed: UNNAMED };
  }
  if (app.matches('RaceMenu')) return { kind: 'race-menu', opening: false };
  if (app.matches({ InGame: 'OpeningRace' })) return { kind: 'race-menu', opening: true };
  const seating = handle?.session.seating;
  if (app.matches({ InGame: 'ResumingRace' })) {
    return joining(seating?.seat === 'racer' ? seating.address : typedAddress, true);
  }
  if (app.matches({ InGame: 'Hosting' })) {
    const invitation = handle?.session.state ? undefined : handle?.joinInfo?.();
    const { rules } = seating?.seat === 'host' ? seating : services.preferences();
    return { kind: 'hosting', invitation, rules, visibility: visibilityOf(app.context) };
  }
  const game = handle?.seats ? twoPlayersScreen(app) : gameScreen(app.context);
  return game ?? { kind: 'home', saved };
}

/** What stops the game, such as a disk that refuses it, stays on screen and cannot be dismissed. */
export function noticeOf({ context: { notice, handle } }: AppSnapshot): Notice | undefined {
  const problem = handle?.seats ? problemOf(handle.seats) : handle?.session.storageError;
  return notice ?? (problem === undefined ? undefined : { id: 0, text: problem });
}
