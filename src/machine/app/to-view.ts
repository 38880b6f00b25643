import { muted } from '../session/chat-log';
import { drydockView } from '../match/saved-fleets';
import { historyView } from '../history/record-list';
import type { ChatLine, ChatView, NearbyView, Notice, Screen } from '../api/view';
import type { AppSnapshot } from './chart';
import { coachView } from './actors/coach';
import type { AppContext } from './context';
import type { Desk } from './services';
import { whyNoDiscovery } from './actors/discovery';

function chatShown<Line extends ChatLine>(
  desk: Desk,
  chat: ChatView<Line> | undefined,
): ChatView<Line> | undefined {
  return chat && !desk.preferences().chat ? muted(chat) : chat;
}

function matchScreen({ desk, table, advice }: AppContext): Screen | undefined {
  const view = table?.player.view();
  if (!table || !view) return undefined;
  const invitation = view.link.status === 'reconnecting' ? table.invitation?.() : undefined;
  const link = { ...view.link, safetyCode: table.safetyCode?.(), invitation };
  const { coach } = desk.preferences();
  const placed = view.state === 'Setup' ? view.fleet : undefined;
  return {
    ...view,
    link,
    coach: coachView(view, coach, advice),
    chat: chatShown(desk, view.chat),
    drydock: placed && drydockView(desk.drydock(), table.player.seating, view.rules, placed),
  };
}

function raceScreen({ desk, race }: AppContext): Screen | undefined {
  const view = race?.racer.view();
  if (!race || !view) return undefined;
  const invitation = race.invitation();
  return {
    ...view,
    link: { ...view.link, safetyCode: race.safetyCode?.() ?? invitation?.safetyCode },
    chat: chatShown(desk, view.chat),
    invitation,
  };
}

function nearbyView({ desk, nearby }: AppContext, connecting: boolean): NearbyView | undefined {
  const off = whyNoDiscovery(desk);
  if (off) return { status: off, games: [] };
  return connecting ? nearby : (nearby ?? { status: 'looking', games: [] });
}

export function screenOf(app: AppSnapshot): Screen {
  const { desk, saved, typed, table, shelf, page, review } = app.context;
  const joining = (address: string, connecting: boolean): Screen => ({
    kind: 'joining',
    address,
    recent: desk.recentAddresses(),
    connecting,
    nearby: nearbyView(app.context, connecting),
    lobby: app.context.lobby,
  });

  // Until a record has been read, the screen that it was opened from stays up.
  if (review) return { kind: 'review', from: table ? 'match' : 'history', ...review };
  if (app.matches('History')) return historyView(shelf, page);
  if (app.matches('Joining')) return joining(typed, false);
  if (app.matches({ AtTable: 'Connecting' })) return joining(typed, true);
  if (app.matches('RaceMenu')) return { kind: 'race-menu', opening: false };
  if (app.matches({ AtRace: 'Opening' })) return { kind: 'race-menu', opening: true };
  if (app.matches('AtRace')) {
    const resumed = app.matches({ AtRace: 'Resuming' }) ? app.context.race : undefined;
    return raceScreen(app.context) ?? joining(resumed?.racer.seating.address ?? typed, true);
  }
  const seating = table?.player.seating;
  if (app.matches({ AtTable: 'Hosting' })) {
    const invitation = table && !table.player.series ? table.invitation?.() : undefined;
    const { rules } = seating?.seat === 'host' ? seating : desk.preferences();
    const visibility = whyNoDiscovery(desk) ?? app.context.visibility ?? 'starting';
    return { kind: 'hosting', invitation, rules, visibility };
  }
  return matchScreen(app.context) ?? { kind: 'home', saved };
}

/** A disk that refuses the game stays on screen until it takes it, so it cannot be dismissed. */
export function noticeOf({ context: { notice, table, race } }: AppSnapshot): Notice | undefined {
  const trouble = table?.player.trouble ?? race?.racer.trouble;
  return notice ?? (trouble === undefined ? undefined : { id: 0, text: trouble });
}
