import { parseFleet } from '../../game/fleet';
import type { Table } from '../../machine/app/desk';
import { announceTable } from '../../machine/app/nearby';
import { whyFailed } from '../../machine/app/sitting';
import { playAsComputer, type ComputerOptions } from '../../machine/computer';
import type { Discovery } from '../../machine/discovery';
import { isRefusal } from '../../machine/link/problem';
import { hasBegun } from '../../machine/match/position';
import type { Player } from '../../machine/player';
import { isRaceInstead } from '../../machine/race/seating';
import { hasParted, isDecided } from '../../machine/series';
import { recordPath } from '../store/records';
import { until } from '../table/until';
import { realWorld } from '../world';
import type { BotReport } from './bot-report';
import { CommandFailure } from './failure';

/** How long a bot waits, after a match, for a reveal, an acknowledgement or a rematch. */
const AFTERMATH_MS = 60_000;

export interface BotPlan extends Omit<ComputerOptions, 'fleet'> {
  readonly matches: number;
  /** As it was typed: a guest learns the rules to check it by only from the greeting. */
  readonly fleet?: string;
  readonly directory?: string;
  readonly discovery?: Discovery;
  readonly report: BotReport;
}

/** Prints each new shot and line of chat, and each match's end once nothing more can change it. */
function narrate(player: Player, { report, directory }: BotPlan): { finish(): void } {
  let number = player.view()?.number;
  let told = player.view()?.shots.length ?? 0;
  let heard = player.view()?.chat?.lines.at(-1)?.id ?? 0;
  let ended = false;
  const warned = new Set<string>();

  const tell = (final: boolean): void => {
    const [view, series] = [player.view(), player.series];
    // A link that merely dropped mends itself. One that was refused needs someone to look.
    const code = player.linkState.problem?.code ?? 'dropped';
    const refusal = isRefusal(code) || code === 'certificate' ? view?.link.problem : undefined;
    const warning = player.trouble ?? refusal;
    if (warning !== undefined && !warned.has(warning)) console.error(warning);
    if (warning !== undefined) warned.add(warning);

    if (!view || !series) return;
    if (view.number !== number) [number, told, ended] = [view.number, 0, false];
    for (const shot of view.shots.slice(told)) report.shot(shot, view.opponent.name);
    told = view.shots.length;
    for (const line of view.chat?.lines.filter(({ id }) => id > heard) ?? []) {
      report.chat(line.text, view.opponent.name);
      heard = line.id;
    }

    if (ended || !view.ending || !(final || isDecided(series))) return;
    ended = true;
    const position = series.match.context;
    const recorded = directory !== undefined && hasBegun(position) && !player.trouble;
    const record = recorded ? recordPath(directory, position.transcript, view.seat) : undefined;
    report.end(view.ending, view, record);
  };

  player.subscribe(() => {
    tell(false);
  });
  tell(false);
  return {
    finish: () => {
      tell(true);
    },
  };
}

function failIfUnlinked(player: Player): void {
  const failure = whyFailed(player);
  if (failure !== undefined) throw new CommandFailure(failure);
}

/** Prints the room's address whenever it has a new one, and why if it is lost. */
function followRoom(table: Table, report: BotReport): void {
  let [told, warned] = ['', ''];
  table.player.subscribe(() => {
    const { status, address = '', invite = '', problem = '' } = table.invitation?.().room ?? {};
    if (status === 'open' && address !== told) report.room((told = address), invite);
    if (status === 'reopening' && problem !== warned) console.error(`${problem} Trying again.`);
    warned = problem;
  });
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
  await until(player, () => moved() || over() || whyFailed(player) !== undefined);
  failIfUnlinked(player);

  const noMore = (): boolean =>
    number >= matches ||
    player.series?.match.context.outcome?.verdict === 'cheated' ||
    (!!player.series && hasParted(player.series));
  await until(player, () => moved() || (player.isSettled && noMore()), AFTERMATH_MS);
  return moved();
}

/** Plays a series at an open table, and leaves it. At a race's door it does nothing. */
export async function playSeries(table: Table, plan: BotPlan): Promise<void> {
  const { player } = table;
  const invitation = table.invitation?.();
  if (invitation) plan.report.listening(invitation);
  if (invitation?.room) followRoom(table, plan.report);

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
  const narration = narrate(player, plan);
  const stop = playAsComputer(player, realWorld.clock, { ...plan, fleet: fleet?.value });
  try {
    while (await playMatch(player, plan.matches));
  } finally {
    stop();
  }
  narration.finish();
  player.move({ type: 'leave' });
}
