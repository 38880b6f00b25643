import { parseFleet } from '../../../game/fleet';
import type { Table } from '../../../machine/app/services';
import { announceTable } from '../../../machine/app/actors/discovery';
import { whyFailed } from '../../../machine/app/actors/match-events';
import { playAsComputer, type ComputerOptions } from '../../../machine/match/bot';
import type { Discovery } from '../../../machine/app/discovery-service';
import type { Player } from '../../../machine/match/session';
import { isRaceInstead } from '../../../machine/protocol/race-handshake';
import { hasParted } from '../../../machine/match/series';
import { until } from '../../sessions/wait-until';
import { realWorld } from '../../system/environment';
import { narrateRoom, narrateSeries } from './events';
import type { BotReport } from './output';
import { CommandFailure } from '../../flags/errors';

/** How long a bot waits, after a match, for a reveal, an acknowledgement or a rematch. */
const AFTERMATH_MS = 60_000;

export interface SeriesPlan extends Omit<ComputerOptions, 'fleet'> {
  readonly matches: number;
  /** As it was typed: a guest learns the rules to check it by only from the greeting. */
  readonly fleet?: string;
  readonly directory?: string;
  readonly discovery?: Discovery;
  readonly report: BotReport;
}

function failIfUnlinked(player: Player): void {
  const failure = whyFailed(player);
  if (failure !== undefined) throw new CommandFailure(failure);
}

/** A host gives up if it has no room, or cannot store a game and so must turn every guest away. */
async function meet(table: Table): Promise<void> {
  const { player } = table;
  const hopeless = (): string | undefined => {
    const { problem } = player.linkState;
    const room = table.invitation?.().room;
    if (room?.status === 'failed') return room.problem;
    return problem?.code === 'storage' && !problem.theirs ? problem.detail : undefined;
  };
  await until(player, () => !!player.series || player.linkState.closed || !!hopeless());
  const trouble = player.series ? undefined : hopeless();
  if (trouble !== undefined) throw new CommandFailure(trouble);
  if (!isRaceInstead(player.linkState.problem)) failIfUnlinked(player);
}

/** Plays one match to its end, and says whether another has started. */
async function playMatch(player: Player, matches: number): Promise<boolean> {
  const numberNow = (): number => player.series?.match.context.transcript.number ?? 0;
  const number = numberNow();
  const moved = (): boolean => numberNow() > number;
  const over = (): boolean => player.series?.match.context.outcome !== undefined;
  const isBarred = (): boolean => player.linkState.closed && !!player.linkState.problem?.final;
  await until(player, () => moved() || over() || whyFailed(player) !== undefined || isBarred());
  failIfUnlinked(player);
  if (!moved() && !over()) throw new CommandFailure(player.view()?.link.problem);

  const noMore = (): boolean =>
    number >= matches ||
    player.series?.match.context.outcome?.verdict === 'cheated' ||
    (!!player.series && hasParted(player.series));
  await until(player, () => moved() || (player.isSettled && noMore()), AFTERMATH_MS);
  return moved();
}

/** Plays a series at an open table, and leaves it. At a race's door it does nothing. */
export async function playSeries(table: Table, plan: SeriesPlan): Promise<void> {
  const { player } = table;
  const invitation = table.invitation?.();
  if (invitation) plan.report.listening(invitation);
  if (invitation?.room) narrateRoom(table, plan.report);

  const withdraw = plan.discovery && announceTable(plan.discovery, table);
  await meet(table).finally(withdraw);
  const view = player.view();
  if (!view) return;
  const fleet = plan.fleet === undefined ? undefined : parseFleet(view.rules, plan.fleet);
  if (fleet && !fleet.ok) {
    player.move({ type: 'leave' });
    throw new CommandFailure(`--fleet does not fit the host's rules. ${fleet.message}`);
  }

  plan.report.met(view, table.safetyCode?.());
  const narration = narrateSeries(player, plan.report, plan.directory);
  const stop = playAsComputer(player, realWorld.clock, { ...plan, fleet: fleet?.value });
  try {
    while (await playMatch(player, plan.matches));
  } finally {
    stop();
  }
  narration.finish();
  player.move({ type: 'leave' });
}
