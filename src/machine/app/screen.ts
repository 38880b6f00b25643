import type { Notice, Screen } from '../view';
import type { AppSnapshot } from './chart';
import type { Table } from './desk';

function matchScreen(table: Table): Screen | undefined {
  const view = table.player.view();
  if (!view) return undefined;
  const invitation = view.link.status === 'reconnecting' ? table.invitation?.() : undefined;
  return { ...view, link: { ...view.link, safetyCode: table.safetyCode?.(), invitation } };
}

export function screenOf(app: AppSnapshot): Screen {
  const { desk, saved, typed, table } = app.context;
  const joining = (address: string, connecting: boolean): Screen => ({
    kind: 'joining',
    address,
    recent: desk.recentAddresses(),
    connecting,
  });

  if (app.matches('Joining')) return joining(typed, false);
  if (app.matches({ AtTable: 'Connecting' })) return joining(typed, true);
  if (app.matches({ AtTable: 'Hosting' })) {
    const waiting = table && !table.player.series;
    return { kind: 'hosting', invitation: waiting ? table.invitation?.() : undefined };
  }
  // A resumed guest who was never welcomed is still joining.
  const seating = table?.player.seating;
  if (seating?.seat === 'guest' && !seating.opponent) return joining(seating.address, true);
  return (table && matchScreen(table)) ?? { kind: 'home', saved };
}

/** A disk that refuses the game stays on screen until it takes it, so it cannot be dismissed. */
export function noticeOf({ context: { notice, table } }: AppSnapshot): Notice | undefined {
  const trouble = table?.player.trouble;
  return notice ?? (trouble === undefined ? undefined : { id: 0, text: trouble });
}
