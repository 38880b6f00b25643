import { inEnglish } from '../../../../locales/english';
import { parseFleet } from '../../../game/fleet';
import { MELEE_RULES, MIN_PLAYERS } from '../../../game/melee/battle';
import type { MeleeView } from '../../../machine/api/melee-view';
import type { Handle } from '../../../machine/app/services';
import { playMeleeAsComputer, type MeleeComputerOptions } from '../../../machine/melee/bot';
import type { MeleeSession } from '../../../machine/melee/mode';
import { CommandFailure } from '../../flags/errors';
import { beforeStopSignal } from '../../system/stop-signals';
import { reportGame, reportWhereToJoin, savedRecordPath } from './events';
import { failIfUnlinked, waitUnlessStranded } from './stranded';
import { hasFailed, type WithPlayer } from './player-program';
import type { BotReport, MeleeReport } from './report';
import { warnOfDisk } from './warnings';

export interface MeleePlan
  extends Omit<MeleeComputerOptions, 'fleet' | 'permit' | 'player'>, WithPlayer {
  readonly melees: number;
  readonly mapsPort: boolean;
  /** As it was typed: a bot that joins learns the rules to check it by only from the greeting. */
  readonly fleet?: string;
  readonly directory?: string;
  readonly report: BotReport;
}

const isInLobby = ({ state }: MeleeView): boolean => state === 'Setup' || state === 'Ready';

/** Prints who plays in each melee, and each of them who goes out of it. */
function reportPlayers(session: MeleeSession, report: MeleeReport): void {
  let stillIn: Set<string> | undefined;
  const tell = (): void => {
    const view = session.view();
    if (!view || isInLobby(view)) {
      stillIn = undefined;
      return;
    }
    if (!stillIn) report.began(view);
    stillIn ??= new Set(view.players.map(({ id }) => id));
    for (const { id, name, out } of view.players) {
      if (out && stillIn.delete(id)) report.out(name, out);
    }
  };
  session.subscribe(tell);
  tell();
}

/** Prints the melees, and counts those that the bot has played to a result. */
function reportMelees(session: MeleeSession, { report, directory }: MeleePlan) {
  const { state } = session;
  // A journal keeps only the latest melee, so every earlier one that it entered is taken as played.
  const earlier = state ? state.context.entry - (state.matches('Setup') ? 0 : 1) : 0;
  const progress = { played: earlier, hasResult: earlier > 0 };
  reportPlayers(session, report.melee);
  reportGame(session, report, {
    printsResumed: true,
    isFinal: () => true,
    print(view) {
      if (!view.ending) return;
      report.melee.end(view.ending, view, savedRecordPath(session, directory));
      progress.hasResult = view.ending.result !== 'none';
      if (progress.hasResult) progress.played++;
    },
  });
  return progress;
}

/**
 * Plays until `done`, or says why there will be no more melees. Before its first, a bot waits for
 * newcomers for as long as it is not alone, or has opened the melee itself.
 */
async function playUntil(session: MeleeSession, done: () => boolean): Promise<string | undefined> {
  const { key, address } = session.seating;
  const isStranded = (): boolean => {
    const view = session.view();
    const beforeFirst = address === undefined ? 1 : 2;
    const needed = session.state?.context.play ? MIN_PLAYERS : beforeFirst;
    return !!view && isInLobby(view) && view.members.length < needed;
  };
  const haveAllLeft = (): boolean => {
    const others = session.peers.members().filter((member) => member.key !== key);
    return isStranded() && others.length > 0 && others.every(({ presence }) => presence === 'left');
  };
  await waitUnlessStranded(session, () => done() || haveAllLeft(), isStranded);
  if (done()) return undefined;
  return haveAllLeft()
    ? 'All the other players have left.'
    : 'There have been too few players for a melee for a minute.';
}

async function playAll(handle: Handle<MeleeSession>, plan: MeleePlan): Promise<void> {
  const { session } = handle;
  const fleet = plan.fleet === undefined ? undefined : parseFleet(MELEE_RULES, plan.fleet);
  if (fleet && !fleet.ok) {
    throw new CommandFailure(`--fleet does not fit a melee's rules. ${inEnglish(fleet)}`);
  }
  await session.waitUntil(() => !!session.view() || session.linkState.closed);
  failIfUnlinked(session);
  reportWhereToJoin(handle, plan);
  warnOfDisk(session, console.error);

  const progress = reportMelees(session, plan);
  const stop = playMeleeAsComputer(session, session.env.clock, { ...plan, fleet: fleet?.value });
  const done = (): boolean => progress.played >= plan.melees || hasFailed(plan);
  const why = await playUntil(session, done).finally(stop);
  if (why === undefined) return;
  if (!progress.hasResult) throw new CommandFailure(why);
  console.error(why);
}

/** Plays as many melees as planned, and leaves. So does a signal, since the others would be kept waiting. */
export async function playMelees(handle: Handle<MeleeSession>, plan: MeleePlan): Promise<void> {
  const leave = (): Promise<void> => {
    handle.session.move({ type: 'leave' });
    return handle.close();
  };
  const unwatch = beforeStopSignal(leave);
  await playAll(handle, plan).finally(leave).finally(unwatch);
}
