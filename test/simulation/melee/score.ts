import { MELEE_RULES } from '../../../src/game/melee/battle';
import { cellsOf, shipAt } from '../../../src/game/ship';
import { putOutBy, type Part } from './history';

export const shipCells = ({ layout }: Pick<Part, 'layout'>): number[] =>
  layout.flatMap((placement, index) => cellsOf(shipAt(MELEE_RULES, index, placement)));

/**
 * Scores a melee from everyone's true fleet and true picks, without the game's own rules. All that
 * it takes from the player's own part is when each volley finished, and who was put out before it.
 */
export function trueScore({ terms, rounds }: Part, parts: readonly (Part | undefined)[]) {
  const unhit = terms.players.map(
    (_, player) => new Set(shipCells(parts[player] ?? { layout: [] })),
  );
  const points = terms.players.map(() => 0);
  const volleys = [];
  let stayed = [...terms.players.keys()];
  const afloat = () => stayed.filter((player) => unhit[player].size > 0);

  for (const round of rounds) {
    stayed = stayed.filter((player) => !putOutBy(round).includes(player));
    if (round.type === 'go-on' || !round.moves.some(({ body }) => body.type === 'answers'))
      continue;
    const shots = afloat().map((player) => {
      const { cell } = parts[player].picks[volleys.length];
      const struck = afloat().filter((other) => other !== player && unhit[other].has(cell));
      return { player, cell, struck };
    });
    const most = Math.max(...shots.map(({ struck }) => struck.length));
    const best = shots.filter(({ struck }) => struck.length === most);
    for (const { player } of best) points[player] += shots.length - best.length;
    for (const { cell, struck } of shots) for (const other of struck) unhit[other].delete(cell);
    volleys.push(
      shots.map((shot) => ({
        player: shot.player,
        cell: shot.cell,
        hits: shot.struck.length,
        points: best.includes(shot) ? shots.length - best.length : 0,
      })),
    );
  }

  for (const player of afloat()) points[player] += terms.players.length - 1;
  const most = Math.max(...stayed.map((player) => points[player]));
  return {
    volleys,
    stayed,
    afloat: afloat(),
    winners: stayed.filter((player) => points[player] === most),
    totals: terms.players.map(({ total }, player) => total + points[player]),
  };
}
