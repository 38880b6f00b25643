import { inEnglish } from '../../../../locales/english';
import { parseFleet } from '../../../game/fleet';
import type { Sentence } from '../../../game/sentence';
import type { MatchHandle } from '../../../machine/app/services';
import { advertiseMatch } from '../../../machine/app/actors/discovery';
import { whyFailed } from '../../../machine/app/actors/match-events';
import { playAsComputer, type ComputerOptions } from '../../../machine/match/bot';
import type { Discovery } from '../../../machine/app/discovery-service';
import type { MatchSession } from '../../../machine/match/session';
import { isRaceInstead } from '../../../machine/protocol/race-handshake';
import { someoneLeft } from '../../../machine/match/series';
import { waitUntil } from '../../sessions/wait-until';
import { nodeEnvironment } from '../../system/environment';
import { reportRoom, reportSeries } from './events';
import type { BotReport } from './output';
import { CommandFailure } from '../../flags/errors';

/** How long a bot waits, after a match, for a reveal, an acknowledgement or a rematch. */
const POST_MATCH_WAIT_MS = 60_000;

export interface SeriesPlan extends Omit<ComputerOptions, 'fleet'> {
  readonly matches: number;
  /** As it was typed: a guest learns the rules to check it by only from the greeting. */
  readonly fleet?: string;
  readonly directory?: string;
  readonly discovery?: Discovery;
  readonly report: BotReport;
}

function failIfUnlinked(player: MatchSession): void {
  const failure = whyFailed(player);
  if (failure !== undefined) throw new CommandFailure(inEnglish(failure));
}

/** A host gives up if it has no room, or cannot store a game and so must turn every guest away. */
async function meet(handle: MatchHandle): Promise<void> {
  const { player } = handle;
  const hopeless = (): Sentence | undefined => {
    const { error } = player.linkState;
    const room = handle.invitation?.().room;
    if (room?.status === 'failed') return room.error;
    return error?.code === 'storage' && !error.theirs ? error.failure : undefined;
  };
  await waitUntil(player, () => !!player.series || player.linkState.closed || !!hopeless());
  const storageError = player.series ? undefined : hopeless();
  if (storageError !== undefined) throw new CommandFailure(inEnglish(storageError));
  if (!isRaceInstead(player.linkState.error)) failIfUnlinked(player);
}

/** Plays one match to its end, and says whether another has started. */
async function playMatch(player: MatchSession, matches: number): Promise<boolean> {
  const numberNow = (): number => player.series?.match.context.transcript.number ?? 0;
  const number = numberNow();
  const moved = (): boolean => numberNow() > number;
  const over = (): boolean => player.series?.match.context.outcome !== undefined;
  const isBarred = (): boolean => player.linkState.closed && !!player.linkState.error?.final;
  await waitUntil(player, () => moved() || over() || whyFailed(player) !== undefined || isBarred());
  failIfUnlinked(player);
  if (!moved() && !over()) throw new CommandFailure(inEnglish(player.view()?.link.error ?? []));

  const noMore = (): boolean =>
    number >= matches ||
    player.series?.match.context.outcome?.verdict === 'cheated' ||
    (!!player.series && someoneLeft(player.series));
  await waitUntil(player, () => moved() || (player.isSettled && noMore()), POST_MATCH_WAIT_MS);
  return moved();
}

/** Plays a series at an open table, and leaves it. At a race's door it does nothing. */
export async function playSeries(handle: MatchHandle, plan: SeriesPlan): Promise<void> {
  const { player } = handle;
  const invitation = handle.invitation?.();
  if (invitation) plan.report.listening(invitation);
  if (invitation?.room) reportRoom(handle, plan.report);

  const withdraw = plan.discovery && advertiseMatch(plan.discovery, handle);
  await meet(handle).finally(withdraw);
  const view = player.view();
  if (!view) return;
  const fleet = plan.fleet === undefined ? undefined : parseFleet(view.rules, plan.fleet);
  if (fleet && !fleet.ok) {
    player.move({ type: 'leave' });
    throw new CommandFailure(`--fleet does not fit the host's rules. ${inEnglish(fleet)}`);
  }

  plan.report.met(view, handle.safetyCode?.());
  const narration = reportSeries(player, plan.report, plan.directory);
  const stop = playAsComputer(player, nodeEnvironment.clock, { ...plan, fleet: fleet?.value });
  try {
    while (await playMatch(player, plan.matches));
  } finally {
    stop();
  }
  narration.finish();
  player.move({ type: 'leave' });
}
