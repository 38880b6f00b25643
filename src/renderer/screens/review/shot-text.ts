import { formatCell } from '../../../game/cell';
import type { RatedShot, Rating } from '../../../game/review';
import { sunkShips, type Shot } from '../../../game/waters';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { percent } from '../../board/heat';
import { plural } from '../../text/format';

/** Luck within this many hits is too slight to call good or bad. */
const EVEN = 0.5;

export interface Stat {
  readonly figure: string;
  readonly text: string;
}

export function describeShot(shot: Shot): string {
  const cell = formatCell(shot.cell);
  if (shot.result === 'sunk') return `${cell} sank the ${shot.ship.name}.`;
  return `${cell} ${shot.result === 'hit' ? 'hit' : 'missed'}.`;
}

export function describeChoice(rated: RatedShot, exact: boolean): string {
  const about = exact ? '' : 'about ';
  const had = `Its chance was ${about}${percent(rated.chance)}`;
  if (rated.likeliest === rated.cell) return `${had}, and no cell was likelier.`;
  const likeliest = `${formatCell(rated.likeliest)}, had ${about}${percent(rated.likeliestChance)}`;
  return `${had}. The likeliest, ${likeliest}.`;
}

export function describeTotal(shots: readonly Shot[]): string {
  const hits = plural(shots.filter(({ result }) => result !== 'miss').length, 'hit');
  const sunk = plural(sunkShips(shots).length, 'ship');
  return `${plural(shots.length, 'shot')}, ${hits}, ${sunk} sunk.`;
}

export function skillFinding({ skill }: Rating): Stat {
  const figure = percent(skill);
  return { figure, text: `The shots took ${figure} of the likeliest cells’ chance.` };
}

export function luckFinding({ luck, hits, expectedHits }: Rating): Stat {
  const size = Math.abs(luck).toFixed(1);
  const sign = size === '0.0' ? '' : luck > 0 ? '+' : '−';
  const word = Math.abs(luck) < EVEN ? 'Even' : luck > 0 ? 'Lucky' : 'Unlucky';
  const promised = expectedHits.toFixed(1);
  return {
    figure: sign + size,
    text: `${word}: ${plural(hits, 'hit')} where ${promised} were expected.`,
  };
}

/** Undefined while the figure may still arrive. */
export function expertFinding(shooting: PlayerShotsView): Stat | undefined {
  const { expertShots, fleet, shots, rating } = shooting;
  if (!fleet) return { figure: '–', text: 'Unknown, as this fleet was never revealed.' };
  if (expertShots === undefined) {
    return rating && { figure: '–', text: 'There is no figure for this fleet.' };
  }
  const took =
    sunkShips(shots).length === fleet.length ? ` This match took ${String(shots.length)}.` : '';
  return { figure: expertShots.toFixed(1), text: `Its average for the same fleet.${took}` };
}
