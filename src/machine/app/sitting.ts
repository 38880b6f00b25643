import { fromCallback, type AnyEventObject } from 'xstate';
import { describeProblem, type Problem } from '../link/problem';
import type { Player } from '../player';
import { isRaceInstead } from '../race/seating';
import { hasShots } from '../series';
import type { Notice } from '../view';
import type { Desk, Table, TableRequest } from './desk';
import { hold } from './holding';

type TableEvent =
  | { type: 'table.opened'; table: Table }
  | { type: 'table.met' | 'table.moved' | 'table.changed' | 'table.closed' }
  | { type: 'table.race'; address: string }
  | { type: 'table.failed'; text: string };

export type AppReport = TableEvent | ({ type: 'notice' } & Omit<Notice, 'id'>);

/** Why a link has ended before there was a match to stay for. */
export function whyFailed({ linkState, seating, series }: Player): string | undefined {
  const { closed, problem } = linkState;
  if (!closed || !problem) return undefined;
  if (series && (problem.code !== 'sent-away' || hasShots(series))) return undefined;
  return describeProblem(problem, seating.seat === 'guest' ? seating.address : undefined);
}

/** Refusals that a waiting host can do something about. Strangers' noise is not shown. */
const WORTH_TELLING: readonly Problem['code'][] = ['version', 'rules', 'storage'];

function watch(
  player: Player,
  request: TableRequest,
  report: (event: AppReport) => void,
): () => void {
  let { series } = player;
  let told: Problem | undefined;
  if (series) report({ type: 'table.met' });

  return player.subscribe(() => {
    const before = series;
    series = player.series;
    const failure = whyFailed(player);
    const { problem } = player.linkState;
    const foundRace = request.kind === 'join' && !series && isRaceInstead(problem);

    if (foundRace) report({ type: 'table.race', address: request.address });
    else if (failure !== undefined) report({ type: 'table.failed', text: failure });
    else if (series !== before) report({ type: before ? 'table.moved' : 'table.met' });
    else if (!series && problem && problem !== told && WORTH_TELLING.includes(problem.code)) {
      told = problem;
      report({ type: 'notice', text: `Someone tried to join. ${describeProblem(problem)}` });
    } else report({ type: 'table.changed' });
  });
}

interface Sitting {
  readonly desk: Desk;
  readonly request: TableRequest;
  /** Goes to the chart itself, because a table is still closing after this actor has stopped. */
  readonly report: (event: AppReport) => void;
}

/** Holds a table open for as long as the state that invokes it lasts. */
export const sit = fromCallback<AnyEventObject, Sitting>(({ input: { desk, request, report } }) =>
  hold(desk.open(request), {
    opened(table) {
      report({ type: 'table.opened', table });
      return watch(table.player, request, report);
    },
    failed: (text) => {
      report({ type: 'table.failed', text });
    },
    closed: () => {
      report({ type: 'table.closed' });
    },
  }),
);
