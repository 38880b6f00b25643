import { CELLS } from '../../../game/cell';
import type { PlayerIndex } from '../../../game/melee/battle';
import { marksOf } from '../../../game/shots';
import { t } from '../../text/language';
import { listNames, type Players } from './players';

/** One cell, on the boards of all rivals who are still afloat. */
export interface Target {
  /** On how many of them a pick would land. */
  readonly reach: 'all' | 'some' | 'none';
  /** Those on whom it would land. */
  readonly open: readonly PlayerIndex[];
  /** Those who have a ship here that is hit, but not sunk. */
  readonly wounded: readonly PlayerIndex[];
}

/** One for each cell, row by row. */
export function targetsOf(players: Players): Target[] {
  const rivals = players.flatMap(({ me, afloat, shots }, player) =>
    afloat && !me ? [{ player, marks: marksOf(shots) }] : [],
  );
  return CELLS.map((cell) => {
    const marked = (wanted: string): PlayerIndex[] =>
      rivals.filter(({ marks }) => marks[cell] === wanted).map(({ player }) => player);
    const open = marked('unexplored');
    const reach = open.length === 0 ? 'none' : open.length < rivals.length ? 'some' : 'all';
    return { reach, open, wounded: marked('hit') };
  });
}

/** What there is to say of a cell, besides whether it is unexplored. */
export function describeTarget(target: Target, players: Players): string | undefined {
  const { reach, open, wounded } = target;
  const named = (some: readonly PlayerIndex[]) => ({
    count: some.length,
    player: listNames(some.flatMap((player) => players[player]?.name ?? [])),
  });
  const sentences = [
    ...(wounded.length > 0 ? [t('melee.cell.wound', named(wounded))] : []),
    ...(reach === 'some' ? [t('melee.cell.only', named(open))] : []),
  ];
  return sentences.length > 0 ? sentences.join(t('between-sentences')) : undefined;
}
