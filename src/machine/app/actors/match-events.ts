import { sentence, type Sentence } from '../../../game/sentence';
import { describeLinkError, type LinkError } from '../../protocol/link-error';
import { hasBegun } from '../../match/context';
import { opponentName } from '../../match/to-view';
import type { MatchSession } from '../../match/session';
import { isRaceInstead } from '../../protocol/race-handshake';
import { hasShots } from '../../match/series';
import type { Notice } from '../../api/view';
import type { MatchHandle, MatchRequest } from '../services';

type MatchHandleEvent =
  | { type: 'match.opened'; handle: MatchHandle }
  | { type: 'match.connected' | 'match.stepped' | 'match.changed' | 'match.closed' }
  | { type: 'match.is-race'; address: string }
  | { type: 'match.failed' | 'match.guest-left'; text: Sentence };

export type AppReport = MatchHandleEvent | ({ type: 'notice' } & Omit<Notice, 'id'>);

/** Why a link has ended before there was a match to stay for. */
export function whyFailed({ linkState, seating, series }: MatchSession): Sentence | undefined {
  const { closed, error } = linkState;
  if (!closed || !error) return undefined;
  if (series && (error.code !== 'sent-away' || hasShots(series))) return undefined;
  return describeLinkError(error, seating.seat === 'guest' ? seating.address : undefined);
}

/** A host on a network loses nothing by waiting for another guest, until the first match begins. */
export function mayRehost(handle: MatchHandle): boolean {
  const position = handle.player.series?.match.context;
  return !!handle.invitation && position?.transcript.number === 1 && !hasBegun(position);
}

/** Refusals that a waiting host can do something about. Strangers' noise is not shown. */
const WORTH_TELLING: readonly LinkError['code'][] = ['version', 'rules', 'storage'];

/** Reports what happens at a table, until the returned function is called. */
export function forwardMatchEvents(
  handle: MatchHandle,
  request: MatchRequest,
  report: (event: AppReport) => void,
): () => void {
  const { player } = handle;
  let { series } = player;
  let told: LinkError | undefined;
  if (series) report({ type: 'match.connected' });

  return player.subscribe(() => {
    const before = series;
    series = player.series;
    const failure = whyFailed(player);
    const { error } = player.linkState;
    const foundRace = request.kind === 'join' && !series && isRaceInstead(error);

    if (foundRace) report({ type: 'match.is-race', address: request.address });
    else if (failure !== undefined) report({ type: 'match.failed', text: failure });
    else if (before && series?.left.opponent && mayRehost(handle)) {
      const text = sentence('notice.guest-left', { opponent: opponentName(player.seating) });
      report({ type: 'match.guest-left', text });
    } else if (series !== before) report({ type: before ? 'match.stepped' : 'match.connected' });
    else if (!series && error && error !== told && WORTH_TELLING.includes(error.code)) {
      told = error;
      const text = sentence('notice.guest-refused', { why: describeLinkError(error) });
      report({ type: 'notice', text });
    } else report({ type: 'match.changed' });
  });
}
