import type { Rules } from '../../game/rules';
import { isOnBoard, shipAt, type Ship } from '../../game/ship';
import { distinctName } from '../../game/text';
import { shotOf, type Side } from '../../game/transcript';
import type { LinkState } from '../link/chart';
import { describeLinkError, describeOutage } from '../protocol/link-error';
import { hasBegun, theirSide } from './context';
import type { SeatInfo } from '../protocol/handshake';
import { allowsRematch, isDecided, someoneLeft, scoreOf, type Series } from './series';
import { stateOf, type MatchSnapshot } from './chart';
import type { ResultView, LinkView, LoggedShot, MatchView } from '../api/view';

/** An honest reveal follows the ending by one round trip. After this long it is overdue. */
const REVEAL_WAIT_MS = 10_000;

/** The opponent's name, told apart from the player's own. */
export function opponentName({ name, opponent }: SeatInfo): string {
  return distinctName(opponent?.name ?? '', [name]);
}

/** As much of a revealed fleet as can be drawn: a cheat's may be any shape. */
export function revealedShips(rules: Rules, { reveal }: Side): Ship[] | undefined {
  return reveal?.ships
    .slice(0, rules.ships.length)
    .map((placement, index) => shipAt(rules, index, placement))
    .filter(isOnBoard);
}

function rematchOf(series: Series, link: LinkView): ResultView['rematch'] {
  if (!allowsRematch(series) || link.status !== 'connected') return 'unavailable';
  if (series.wantsRematch.me) return 'asked';
  return series.wantsRematch.opponent ? 'offered' : 'open';
}

export function linkView(
  {
    seating,
    linkState,
    untriedAddress,
  }: { seating: SeatInfo; linkState: LinkState; untriedAddress?: string },
  series: Series,
  latency: number | undefined,
): LinkView {
  const { connected, closed, error } = linkState;
  const address = seating.seat === 'guest' ? seating.address : undefined;
  if (series.left.opponent) return { status: 'closed' };
  if (connected) return { status: 'connected', latency, address };
  if (!closed && untriedAddress !== undefined) {
    // An address that has never worked is a suspect, as on first contact.
    const why = error && describeLinkError(error, untriedAddress);
    return { status: 'reconnecting', error: why, address: untriedAddress };
  }
  return {
    status: closed ? 'closed' : 'reconnecting',
    error: error && describeOutage(error, address),
    address,
  };
}

interface Timers extends Pick<MatchView, 'wait' | 'deadline'> {
  readonly endedMsAgo?: number;
}

export function matchView(
  seating: SeatInfo,
  match: MatchSnapshot,
  link: LinkView,
  { endedMsAgo = Infinity, ...timers }: Timers,
): MatchView {
  const series = match.context;
  const { seat, fleet, aimed, outcome, transcript } = series;
  const { rules, number } = transcript;
  const computer = seating.seat === 'host' ? seating.computer : undefined;
  const open = !someoneLeft(series) && link.status !== 'closed';
  // The computer always reveals. Whoever has just fired the last shot was here a moment ago.
  const isNear = link.status === 'connected' || outcome?.reason === 'sunk';
  const revealIsComing = computer !== undefined || (isNear && endedMsAgo < REVEAL_WAIT_MS);
  return {
    kind: 'match',
    state: stateOf(match),
    seat,
    rules,
    number,
    score: scoreOf(series),
    opponent: {
      name: opponentName(seating),
      computer: computer !== undefined,
      level: computer?.level,
      ready: theirSide(series).commitment !== undefined,
    },
    fleet,
    shots: transcript.exchanges.map(({ by, answer }): LoggedShot =>
      Object.assign(shotOf(rules, answer), { by: by === seat ? 'me' : 'opponent' } as const),
    ),
    aimed: outcome ? undefined : aimed,
    shotsLeft: series.turn.shotsLeft,
    chat: computer ? undefined : { lines: series.chatLog.lines, hidden: 0, open },
    link,
    ...timers,
    ending: outcome && {
      ...outcome,
      enemyFleet: revealedShips(rules, theirSide(series)),
      rematch: rematchOf(series, link),
      opponentLeft: series.left.opponent,
      recorded: hasBegun(series),
      ...(open && revealIsComing && !isDecided(series) && { checking: true }),
    },
  };
}
