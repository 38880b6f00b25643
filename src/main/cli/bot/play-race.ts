import { inEnglish } from '../../../../locales/english';
import type { Sentence } from '../../../game/sentence';
import type { RaceHandle } from '../../../machine/app/services';
import { whyNoRace } from '../../../machine/app/actors/open-race';
import { raceAsComputer, type RacingOptions } from '../../../machine/race/bot';
import type { RaceSession } from '../../../machine/race/session';
import { waitUntil } from '../../sessions/wait-until';
import { nodeEnvironment } from '../../system/environment';
import { reportRace } from './events';
import type { BotReport } from './output';
import { CommandFailure } from '../../flags/errors';
import { onStopSignal } from '../../system/stop-signals';

/** How long a bot waits for a referee that cannot be reached. */
const PATIENCE_MS = 60_000;

export interface RacePlan extends RacingOptions {
  readonly rounds: number;
  /** It opened this race, and so tells others where it is. */
  readonly hosts: boolean;
  readonly report: BotReport;
}

/** Resolves when `done`, or the referee has gone. Says why it went, if it did. */
async function raceUntil(racer: RaceSession, done: () => boolean): Promise<Sentence | undefined> {
  const status = (): string | undefined => racer.view()?.link.status;
  for (;;) {
    await waitUntil(racer, () => done() || status() !== 'connected');
    const isBack = await waitUntil(racer, () => done() || status() !== 'reconnecting', PATIENCE_MS);
    if (done()) return undefined;
    if (!isBack || status() === 'closed') return racer.view()?.link.error;
  }
}

/** A referee cannot be resumed, so its racers are told before a signal takes its usual course. */
function closeOnSignal(handle: RaceHandle): () => Promise<void> {
  let stopping: Promise<void> | undefined;
  const undo = onStopSignal((signal) => {
    undo();
    stopping = handle.close().then(() => {
      process.kill(process.pid, signal);
    });
  });
  return async () => {
    undo();
    await stopping;
  };
}

/** Races at an open table, and leaves it. */
export async function playRace(handle: RaceHandle, plan: RacePlan): Promise<void> {
  const { racer } = handle;
  const { report } = plan;
  await waitUntil(racer, () => !!racer.view() || racer.linkState.closed);
  const view = racer.view();
  if (!view) throw new CommandFailure(inEnglish(whyNoRace(racer) ?? []));

  const unwatch = view.referee === 'here' ? closeOnSignal(handle) : undefined;
  const invitation = plan.hosts ? handle.invitation() : undefined;
  const room = view.referee === 'server' ? invitation?.addresses[0]?.address : undefined;
  if (invitation && room !== undefined) report.room(room, invitation.invite);
  else if (invitation) report.listening(invitation);
  report.entered(view, handle.safetyCode?.() ?? invitation?.safetyCode);

  const narration = reportRace(racer, report);
  const stop = raceAsComputer(racer, nodeEnvironment.clock, plan);
  const caught = (): boolean => racer.view()?.ending?.verdict === 'cheated';
  const gone = await raceUntil(racer, () => narration.rounds >= plan.rounds || caught());
  stop();
  await unwatch?.();
  const unfinished = racer.view()?.running === true || narration.rounds === 0;
  if (view.referee !== 'here') racer.move({ type: 'leave' });
  if (gone !== undefined && unfinished) throw new CommandFailure(inEnglish(gone));
}
