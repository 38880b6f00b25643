import { RACE_RULES, pointsFor, progressOf } from '../../game/race';
import { shotOf } from '../../game/transcript';
import type { LinkState } from '../link/chart';
import { describeProblem, type Problem } from '../protocol/link-error';
import { SERVER_REFUSALS } from '../protocol/server-error';
import { revealedShips } from '../match/to-view';
import type { RaceView, RacerView } from '../api/race-view';
import type { LinkView } from '../api/view';
import type { RaceSnapshot } from './chart';
import type { Roster } from '../protocol/race-message';
import { mayStart, type Run } from './context';

/** A mishap's own sentence says to check the address, which has already worked. */
function isWorthTelling(problem: Problem): boolean {
  return problem.code === 'server'
    ? SERVER_REFUSALS.some((refusal) => refusal === problem.cause)
    : ['storage', 'version', 'other'].includes(problem.code);
}

function linkView({ endedBy }: Run, link: LinkState, address: string): LinkView {
  if (endedBy) return { status: 'closed', problem: 'The referee has ended the race.' };
  if (link.connected) return { status: 'connected' };
  const { problem } = link;
  if (problem?.final) return { status: 'closed', problem: describeProblem(problem, address) };
  if (link.closed) {
    return { status: 'closed', problem: 'The referee has gone, or no longer has your seat.' };
  }
  const known = problem && isWorthTelling(problem);
  const cause = known ? describeProblem(problem, address) : 'It may have gone away.';
  return { status: 'reconnecting', problem: `The referee cannot be reached. ${cause}` };
}

function racersOf({ racers, you, host, running }: Roster): RacerView[] {
  return racers.map((racer) => ({
    ...racer,
    me: racer.id === you,
    host: racer.id === host,
    points: running || racer.part === 'waiting' ? undefined : pointsFor(racer.part === 'won'),
  }));
}

export interface Moment extends Pick<RaceView, 'referee' | 'countdown' | 'reloading'> {
  readonly link: LinkState;
  readonly address: string;
}

/** Nothing until the referee has said who is here. */
export function raceView({ value, context: run }: RaceSnapshot, now: Moment): RaceView | undefined {
  const { roster, outcome, winner } = run;
  if (!roster) return undefined;
  const { referee, countdown, reloading } = now;
  const link = linkView(run, now.link, now.address);
  const round = value === 'Lobby' ? undefined : run.round;
  const answers = round?.answers ?? [];
  const chat = { lines: run.conversation.lines, hidden: 0, open: link.status !== 'closed' };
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
    mayStart: mayStart(run) && link.status === 'connected',
    racers: racersOf(roster),
    shots: answers.map((answer) => shotOf(RACE_RULES, answer)),
    aimed: run.aimed,
    missesLeft: progressOf(answers, round?.misses ?? roster.misses).missesLeft,
    countdown,
    reloading,
    ending: round && outcome && { ...outcome, winner, fleet },
    chat: referee === 'alone' ? undefined : chat,
    link,
  };
}
