import { formatCell } from '../../game/cell';
import { covers, type Ship } from '../../game/ship';
import { sunkShips, type ShotResult } from '../../game/waters';
import type { LoggedShot } from '../../machine/api/view';

/** Made when needed, since the first use of Intl loads locale data, which would delay start-up. */
const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** The shots that the latest shooter has fired in a row. */
export function latestVolley(shots: readonly LoggedShot[]): LoggedShot[] {
  const shooter = shots.at(-1)?.by;
  return shots.slice(shots.findLastIndex(({ by }) => by !== shooter) + 1);
}

/**
 * One shooter's shots as one sentence with every cell, grouped by answer to keep it short.
 * `theirs` goes before the name of a ship that the player sank.
 */
export function describeVolley(
  volley: readonly LoggedShot[],
  fleet: readonly Ship[],
  theirs = 'their',
): string {
  const [first] = volley;
  if (!first) return '';
  const [who, whose] = first.by === 'me' ? ['You', theirs] : ['{opponent}', 'your'];

  const [sunk, ...moreSunk] = sunkShips(volley);
  const lost = moreSunk.length > 0 ? `${String(moreSunk.length + 1)} ships` : undefined;
  const isLoneIncoming = volley.length === 1 && first.by === 'opponent';
  const struck = isLoneIncoming && fleet.find((ship) => covers(ship, first.cell));
  const deeds: readonly (readonly [ShotResult, string])[] = [
    ['hit', struck ? `hit your ${struck.name}` : 'hit'],
    ['sunk', `sank ${lost ?? `${whose} ${sunk?.name ?? 'ship'}`}`],
    ['miss', 'missed'],
  ];

  const clauses = deeds.flatMap(([result, deed]) => {
    const cells = volley
      .filter((shot) => shot.result === result)
      .map(({ cell }) => formatCell(cell));
    return cells.length > 0 ? [`${deed} at ${listed(cells)}`] : [];
  });
  return `${who} ${clauses.join('; ')}.`;
}
