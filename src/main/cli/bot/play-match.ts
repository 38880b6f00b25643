import { inEnglish } from '../../../../locales/english';
import type { Level } from '../../../game/computer/levels';
import { strategyFor, type Strategy } from '../../../game/computer/strategy';
import { parseFleet } from '../../../game/fleet';
import type { Sentence } from '../../../game/sentence';
import type { Handle } from '../../../machine/app/services';
import { advertiseGame } from '../../../machine/app/actors/discovery';
import { whyFailed } from '../../../machine/app/actors/game-events';
import { playAsComputer, type ComputerOptions } from '../../../machine/match/bot';
import type { Discovery } from '../../../machine/app/discovery-service';
import type { MatchSession } from '../../../machine/match/mode';
import { isMeleeInstead } from '../../../machine/protocol/melee-handshake';
import { isRaceInstead } from '../../../machine/protocol/race-handshake';
import { isDecided, someoneLeft } from '../../../machine/match/series';
import { seriesStrategy } from '../../../machine/match/series-strategy';
import { recallSeries } from '../../store/record/recall';
import { reportGame, reportWhereToJoin, savedRecordPath } from './events';
import { failIfUnlinked } from './stranded';
import { hasFailed, type WithPlayer } from './player-program';
import type { BotReport } from './report';
import { warnOfTrouble } from './warnings';
import { CommandFailure } from '../../flags/errors';

/** How long a bot waits, after a match, for a reveal, an acknowledgement or a rematch. */
const POST_MATCH_WAIT_MS = 60_000;

export interface SeriesPlan extends Omit<ComputerOptions, 'fleet' | 'strategy'>, WithPlayer {
  readonly level: Level;
  readonly matches: number;
  readonly mapsPort: boolean;
  /** As it was typed: a guest learns the rules to check it by only from the greeting. */
  readonly fleet?: string;
  readonly directory?: string;
  readonly discovery?: Discovery;
  readonly report: BotReport;
}

/** A host gives up if it has no room, or cannot store a game and so must turn every guest away. */
async function meet(handle: Handle<MatchSession>, plan: SeriesPlan): Promise<void> {
  const { session } = handle;
  const hopeless = (): Sentence | undefined => {
    const { error } = session.linkState;
    const room = handle.joinInfo?.()?.room;
    if (room?.status === 'failed') return room.error;
    return error?.code === 'storage' && !error.theirs ? error.failure : undefined;
  };
  await session.waitUntil(
    () => !!session.state || session.linkState.closed || !!hopeless() || hasFailed(plan),
  );
  const failure = session.state ? undefined : hopeless();
  if (failure) throw new CommandFailure(inEnglish(failure));
  const { error } = session.linkState;
  if (!isRaceInstead(error) && !isMeleeInstead(error)) failIfUnlinked(session);
}

function reportMatches(session: MatchSession, { report, directory }: SeriesPlan): () => void {
  return reportGame(session, report, {
    printsResumed: true,
    isFinal: () => !!session.state && isDecided(session.state.context),
    print(view) {
      if (view.ending) report.end(view.ending, view, savedRecordPath(session, directory));
    },
  });
}

/** A bot that is resumed finds the earlier matches of its series in its records. */
function learningStrategy(session: MatchSession, { level, directory }: SeriesPlan): Strategy {
  const match = session.state?.context;
  const earlier = match && directory ? recallSeries(directory, match.transcript, match.seat) : [];
  return seriesStrategy(session, (past) => strategyFor(level, past), earlier);
}

/** Plays one match to its end, and says whether another has started. */
async function playMatch(session: MatchSession, plan: SeriesPlan): Promise<boolean> {
  const numberNow = (): number => session.state?.context.transcript.number ?? 0;
  const number = numberNow();
  const moved = (): boolean => numberNow() > number;
  const over = (): boolean => session.state?.context.outcome !== undefined;
  const isBarred = (): boolean => session.linkState.closed && !!session.linkState.error?.final;
  await session.waitUntil(
    () => moved() || over() || whyFailed(session) !== undefined || isBarred() || hasFailed(plan),
  );
  if (hasFailed(plan)) return false;
  failIfUnlinked(session);
  if (!moved() && !over()) throw new CommandFailure(inEnglish(session.view()?.link.error ?? []));

  const noMore = (): boolean =>
    number >= plan.matches ||
    session.state?.context.outcome?.verdict === 'cheated' ||
    (!!session.state && someoneLeft(session.state.context));
  await session.waitUntil(
    () => moved() || hasFailed(plan) || (session.live.isSettled && noMore()),
    POST_MATCH_WAIT_MS,
  );
  return moved();
}

/** Plays a series and leaves it. If the address turns out to be a race's or a melee's, it does nothing. */
export async function playSeries(handle: Handle<MatchSession>, plan: SeriesPlan): Promise<void> {
  const { session } = handle;
  reportWhereToJoin(handle, plan);

  const withdraw = plan.discovery && advertiseGame(plan.discovery, handle);
  await meet(handle, plan).finally(withdraw);
  const view = session.view();
  if (!view) return;
  const fleet = plan.fleet === undefined ? undefined : parseFleet(view.rules, plan.fleet);
  if (fleet && !fleet.ok) {
    session.move({ type: 'leave' });
    throw new CommandFailure(`--fleet does not fit the host's rules. ${inEnglish(fleet)}`);
  }

  plan.report.met(view, handle.safetyCode?.());
  warnOfTrouble(handle, console.error);
  const finishReport = reportMatches(session, plan);
  const strategy = plan.player ?? learningStrategy(session, plan);
  const computer = { ...plan, strategy, fleet: fleet?.value };
  const stop = playAsComputer(session, session.env.clock, computer);
  try {
    while (await playMatch(session, plan));
  } finally {
    stop();
  }
  finishReport();
  session.move({ type: 'leave' });
}
