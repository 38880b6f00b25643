import { describeProblem, type Problem } from '../../protocol/link-error';
import { hasBegun } from '../../match/context';
import { opponentName } from '../../match/to-view';
import type { Player } from '../../match/session';
import { isRaceInstead } from '../../protocol/race-handshake';
import { hasShots } from '../../match/series';
import type { Notice } from '../../api/view';
import type { Table, TableRequest } from '../services';

type TableEvent =
  | { type: 'table.opened'; table: Table }
  | { type: 'table.met' | 'table.moved' | 'table.changed' | 'table.closed' }
  | { type: 'table.race'; address: string }
  | { type: 'table.failed' | 'table.deserted'; text: string };

export type AppReport = TableEvent | ({ type: 'notice' } & Omit<Notice, 'id'>);

/** Why a link has ended before there was a match to stay for. */
export function whyFailed({ linkState, seating, series }: Player): string | undefined {
  const { closed, problem } = linkState;
  if (!closed || !problem) return undefined;
  if (series && (problem.code !== 'sent-away' || hasShots(series))) return undefined;
  return describeProblem(problem, seating.seat === 'guest' ? seating.address : undefined);
}

/** A host on a network loses nothing by waiting for another guest, until the first match begins. */
export function mayRehost(table: Table): boolean {
  const position = table.player.series?.match.context;
  return !!table.invitation && position?.transcript.number === 1 && !hasBegun(position);
}

/** Refusals that a waiting host can do something about. Strangers' noise is not shown. */
const WORTH_TELLING: readonly Problem['code'][] = ['version', 'rules', 'storage'];

/** Reports what happens at a table, until the returned function is called. */
export function watch(
  table: Table,
  request: TableRequest,
  report: (event: AppReport) => void,
): () => void {
  const { player } = table;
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
    else if (before && series?.left.opponent && mayRehost(table)) {
      const text = `${opponentName(player.seating)} left before the match began.`;
      report({ type: 'table.deserted', text });
    } else if (series !== before) report({ type: before ? 'table.moved' : 'table.met' });
    else if (!series && problem && problem !== told && WORTH_TELLING.includes(problem.code)) {
      told = problem;
      report({ type: 'notice', text: `Someone tried to join. ${describeProblem(problem)}` });
    } else report({ type: 'table.changed' });
  });
}
