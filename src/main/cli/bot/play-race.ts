import { inEnglish } from '../../../../locales/english';
import type { Sentence } from '../../../game/sentence';
import type { Handle } from '../../../machine/app/services';
import { whyFailed } from '../../../machine/app/actors/game-events';
import { raceAsComputer, type RacingOptions } from '../../../machine/race/bot';
import type { RaceSession } from '../../../machine/race/mode';
import { reportGame, reportPorts, reportSlowLink } from './events';
import { openToInternet } from './internet';
import { waitUnlessStranded } from './stranded';
import { hasFailed, type WithPlayer } from './player-program';
import type { BotReport } from './report';
import { CommandFailure } from '../../flags/errors';
import { beforeStopSignal } from '../../system/stop-signals';

export interface RacePlan extends RacingOptions, WithPlayer {
  readonly rounds: number;
  /** It opened this race, and so tells others where it is. */
  readonly hosts: boolean;
  readonly mapsPort: boolean;
  readonly report: BotReport;
}

/** Resolves when `done`, or the referee has gone. Says why it went, if it did. */
async function raceUntil(session: RaceSession, done: () => boolean): Promise<Sentence | undefined> {
  const status = (): string | undefined => session.view()?.link.status;
  const isOver = (): boolean => done() || status() === 'closed';
  await waitUnlessStranded(session, isOver, () => status() === 'reconnecting');
  return done() ? undefined : session.view()?.link.error;
}

/** Races for as many rounds as planned, and leaves. */
export async function playRace(handle: Handle<RaceSession>, plan: RacePlan): Promise<void> {
  const { session } = handle;
  const { report } = plan;
  reportSlowLink(handle, report);
  await session.waitUntil(() => !!session.view() || session.linkState.closed);
  const view = session.view();
  if (!view) throw new CommandFailure(inEnglish(whyFailed(session) ?? []));

  // A referee cannot be resumed, so its racers are told before a signal takes its usual course.
  const unwatch = view.referee === 'here' ? beforeStopSignal(() => handle.close()) : undefined;
  const joinInfo = plan.hosts ? handle.joinInfo?.() : undefined;
  const room = view.referee === 'server' ? joinInfo?.addresses[0]?.address : undefined;
  if (joinInfo && room !== undefined) {
    report.room(room, joinInfo.invite);
    for (const { address } of joinInfo.web?.links ?? []) report.web(address);
  } else if (joinInfo) reportPorts(joinInfo, report);
  if (plan.mapsPort) openToInternet(handle, report);
  report.entered(view, handle.safetyCode?.());

  let rounds = 0;
  reportGame(session, report, {
    printsResumed: false,
    isFinal: ({ ending, link }) =>
      !!ending && (ending.verdict !== 'unverified' || link.status === 'closed'),
    print(race) {
      if (race.ending) report.raced(race.ending, race);
      if (race.ending?.reason !== 'left') rounds++;
    },
  });
  const stop = raceAsComputer(session, session.env.clock, plan);
  const caught = (): boolean => session.view()?.ending?.verdict === 'cheated';
  const gone = await raceUntil(session, () => rounds >= plan.rounds || caught() || hasFailed(plan));
  stop();
  await unwatch?.();
  const unfinished = session.view()?.running === true || rounds === 0;
  if (view.referee !== 'here') session.move({ type: 'leave' });
  const wasSentAway = session.linkState.error?.code === 'sent-away';
  if (gone !== undefined && (unfinished || wasSentAway)) throw new CommandFailure(inEnglish(gone));
}
