import { RACE_RULES, pointsFor, progressOf } from '../../game/race';
import { sentence } from '../../game/sentence';
import { shotOf } from '../../game/transcript';
import type { LinkState } from '../link/chart';
import { describeLinkError, type LinkError } from '../protocol/link-error';
import { SERVER_REFUSALS } from '../protocol/server-error';
import { revealedShips } from '../match/to-view';
import type { RaceView, RacerView } from '../api/race-view';
import type { LinkView } from '../api/view';
import type { RaceSnapshot } from './chart';
import type { Roster } from '../protocol/race-message';
import { maySendAway, mayStart, type RaceContext } from './context';

/** A mishap's own sentence says to check the address, which has already worked. */
function isWorthTelling(error: LinkError): boolean {
  return error.code === 'server'
    ? SERVER_REFUSALS.some((refusal) => refusal === error.cause)
    : ['storage', 'version', 'other'].includes(error.code);
}

function linkView({ endedBy }: RaceContext, link: LinkState, address: string): LinkView {
  if (endedBy) return { status: 'closed', error: sentence('outage.race-ended') };
  if (link.connected) return { status: 'connected' };
  const { error } = link;
  if (error?.final) return { status: 'closed', error: describeLinkError(error, address) };
  if (link.closed) return { status: 'closed', error: sentence('outage.referee-gone') };
  const outage =
    error && isWorthTelling(error)
      ? sentence('outage.referee-unreachable', { why: describeLinkError(error, address) })
      : sentence('outage.referee-silent');
  return { status: 'reconnecting', error: outage };
}

function racersOf(roster: Roster, link: LinkView): RacerView[] {
  const { racers, you, host, running } = roster;
  return racers.map((racer) => ({
    ...racer,
    me: racer.id === you,
    host: racer.id === host,
    maySendAway: link.status === 'connected' && maySendAway({ roster }, racer.id),
    points: running || racer.part === 'waiting' ? undefined : pointsFor(racer.part === 'won'),
  }));
}

export interface LiveState extends Pick<RaceView, 'referee' | 'countdown' | 'reloading'> {
  readonly link: LinkState;
  readonly address: string;
}

/** Nothing until the referee has said who is here. */
export function raceView({ value, context }: RaceSnapshot, now: LiveState): RaceView | undefined {
  const { roster, outcome, winner } = context;
  if (!roster) return undefined;
  const { referee, countdown, reloading } = now;
  const link = linkView(context, now.link, now.address);
  const round = value === 'Lobby' ? undefined : context.round;
  const answers = round?.answers ?? [];
  const chat = { lines: context.chatLog.lines, hidden: 0, open: link.status !== 'closed' };
  const fleet = revealedShips(RACE_RULES, { reveal: round?.finish?.reveal });

  return {
    kind: 'race',
    state: value,
    referee,
    // A round is announced just before the roster that has it.
    round: Math.max(roster.round, round?.number ?? 0),
    running: roster.running,
    misses: roster.misses,
    reloadMs: roster.reloadMs,
    mayStart: mayStart(context) && link.status === 'connected',
    racers: racersOf(roster, link),
    shots: answers.map((answer) => shotOf(RACE_RULES, answer)),
    aimed: context.aimed,
    missesLeft: progressOf(answers, round?.misses ?? roster.misses).missesLeft,
    countdown,
    reloading,
    ending: round && outcome && { ...outcome, winner, fleet },
    chat: referee === 'alone' ? undefined : chat,
    link,
  };
}
