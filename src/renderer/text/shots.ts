import { formatCell } from '../../game/cell';
import { shipName } from '../../game/rules';
import { sentence, type Sentence } from '../../game/sentence';
import { covers } from '../../game/ship';
import { sunkShips, type ShotResult, type Shot } from '../../game/shots';
import type { LoggedShot, MatchView } from '../../machine/api/view';
import { formatList } from './format';

export const shotsBy = (
  { shots }: Pick<MatchView, 'shots'>,
  shooter: LoggedShot['by'],
): LoggedShot[] => shots.filter(({ by }) => by === shooter);

export const hitsIn = (shots: readonly Shot[]): number =>
  shots.filter(({ result }) => result !== 'miss').length;

/** The shots that the latest shooter has fired in a row. */
export function latestVolley(shots: readonly LoggedShot[]): LoggedShot[] {
  const shooter = shots.at(-1)?.by;
  return shots.slice(shots.findLastIndex(({ by }) => by !== shooter) + 1);
}

/** Which answers a volley had. */
type Mix = ShotResult | 'hit-sunk' | 'hit-miss' | 'sunk-miss' | 'hit-sunk-miss';

/** One shooter's shots as one sentence with every cell, grouped by answer to keep it short. */
export function describeVolley(
  volley: readonly LoggedShot[],
  match: Pick<MatchView, 'fleet' | 'opponent'>,
): Sentence[] {
  const [first] = volley;
  if (!first) return [];
  const opponent = match.opponent.name;

  const isLoneHit = volley.length === 1 && first.by === 'opponent' && first.result === 'hit';
  const struck = isLoneHit && match.fleet?.find((ship) => covers(ship, first.cell));
  if (struck) {
    return [
      sentence('volley.ship-hit', {
        opponent,
        ship: shipName(struck),
        cell: formatCell(first.cell),
      }),
    ];
  }

  const cellsWith = (result: ShotResult): string[] =>
    volley.filter((shot) => shot.result === result).map(({ cell }) => formatCell(cell));
  const answers = (['hit', 'sunk', 'miss'] as const).filter(
    (result) => cellsWith(result).length > 0,
  );
  const sunk = sunkShips(volley);
  return [
    sentence(`volley.${first.by}.${answers.join('-') as Mix}`, {
      opponent,
      hits: formatList(cellsWith('hit')),
      sinkings: formatList(cellsWith('sunk')),
      misses: formatList(cellsWith('miss')),
      count: sunk.length,
      ship: sunk[0] ? shipName(sunk[0]) : '',
    }),
  ];
}

export function describeRaceShot(shot: Shot): Sentence {
  const cell = formatCell(shot.cell);
  if (shot.result === 'sunk')
    return sentence('volley.sunk-in-race', { ship: shipName(shot.ship), cell });
  return sentence(`volley.me.${shot.result}`, { hits: cell, misses: cell });
}
