import { historyView } from '../history/shelf';
import type { Notice, Screen } from '../view';
import type { AppSnapshot } from './chart';
import { coachView } from './coaching';
import type { AppContext } from './context';

function matchScreen({ desk, table, advice }: AppContext): Screen | undefined {
  const view = table?.player.view();
  if (!table || !view) return undefined;
  const invitation = view.link.status === 'reconnecting' ? table.invitation?.() : undefined;
  const link = { ...view.link, safetyCode: table.safetyCode?.(), invitation };
  return { ...view, link, coach: coachView(view, desk.coached(), advice) };
}

export function screenOf(app: AppSnapshot): Screen {
  const { desk, saved, typed, table, shelf, page, review } = app.context;
  const joining = (address: string, connecting: boolean): Screen => ({
    kind: 'joining',
    address,
    recent: desk.recentAddresses(),
    connecting,
  });

  // Until a record has been read, the screen that it was opened from stays up.
  if (review) return { kind: 'review', from: table ? 'match' : 'history', ...review };
  if (app.matches('History')) return historyView(shelf, page);
  if (app.matches('Joining')) return joining(typed, false);
  if (app.matches({ AtTable: 'Connecting' })) return joining(typed, true);
  if (app.matches({ AtTable: 'Hosting' })) {
    const waiting = table && !table.player.series;
    return { kind: 'hosting', invitation: waiting ? table.invitation?.() : undefined };
  }
  // A resumed guest who was never welcomed is still joining.
  const seating = table?.player.seating;
  if (seating?.seat === 'guest' && !seating.opponent) return joining(seating.address, true);
  return matchScreen(app.context) ?? { kind: 'home', level: desk.level(), saved };
}

/** A disk that refuses the game stays on screen until it takes it, so it cannot be dismissed. */
export function noticeOf({ context: { notice, table } }: AppSnapshot): Notice | undefined {
  const trouble = table?.player.trouble;
  return notice ?? (trouble === undefined ? undefined : { id: 0, text: trouble });
}
