import { sentence, type Sentence } from '../../../game/sentence';
import type { Notice } from '../../api/view';
import { hasBegun } from '../../match/context';
import { opponentName } from '../../match/to-view';
import { describeLinkError, type LinkError } from '../../protocol/link-error';
import { matchOf, type AnySession, type Handle } from '../services';

export type GameEvent =
  | { type: 'game.opened'; handle: Handle }
  | { type: 'game.connected' | 'game.stepped' | 'game.changed' | 'game.closed' }
  | { type: 'game.failed'; text: Sentence; cause?: LinkError; about?: 'server' }
  | { type: 'game.guest-left'; text: Sentence }
  | ({ type: 'notice' } & Omit<Notice, 'id'>);

/** Refusals that a waiting host can do something about. Strangers' noise is not shown. */
const WORTH_TELLING: readonly LinkError['code'][] = ['version', 'rules', 'storage'];

const causeOf = ({ linkState }: AnySession): LinkError => linkState.error ?? { code: 'dropped' };

/** Why a link has ended before there was a game to stay for. */
export function whyFailed(session: AnySession): Sentence | undefined {
  if (!session.linkState.closed) return undefined;
  const error = causeOf(session);
  const view = session.view();
  const wasSentAway = error.code === 'sent-away' && view?.kind === 'match' && !view.shots.length;
  if (view && !wasSentAway) return undefined;
  const { seating } = session;
  return describeLinkError(error, seating.seat === 'host' ? undefined : seating.address);
}

/** A host on a network loses nothing by waiting for another guest, until the first match begins. */
export function mayRehost(handle: Handle | undefined): boolean {
  const series = matchOf(handle)?.state?.context;
  return !!handle?.joinInfo && series?.transcript.number === 1 && !hasBegun(series);
}

/** Reports what happens in a game, until the returned function is called. */
export function forwardGameEvents(handle: Handle, report: (event: GameEvent) => void): () => void {
  const { session } = handle;
  const match = matchOf(handle);
  let { state } = session;
  let hasView = session.view() !== undefined;
  let told: LinkError | undefined;

  function latest(): GameEvent {
    const [stateBefore, hadView] = [state, hasView];
    ({ state } = session);
    hasView ||= session.view() !== undefined;

    const failure = whyFailed(session);
    if (failure) return { type: 'game.failed', text: failure, cause: causeOf(session) };
    if (hadView && match?.state?.context.left.opponent && mayRehost(handle)) {
      const opponent = opponentName(match.seating);
      return { type: 'game.guest-left', text: sentence('notice.guest-left', { opponent }) };
    }
    if (hasView !== hadView) return { type: 'game.connected' };
    if (state !== stateBefore) return { type: 'game.stepped' };

    const { error } = session.linkState;
    if (!state && error && error !== told && WORTH_TELLING.includes(error.code)) {
      told = error;
      const why = describeLinkError(error);
      return { type: 'notice', text: sentence('notice.guest-refused', { why }) };
    }
    return { type: 'game.changed' };
  }

  if (hasView) report({ type: 'game.connected' });
  const stops = [session, handle.seats?.guest].map((watched) =>
    watched?.subscribe(() => {
      report(latest());
    }),
  );
  return () => {
    for (const stop of stops) stop?.();
  };
}
