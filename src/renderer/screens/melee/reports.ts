import type { ScoredPick, Volley } from '../../../game/melee/battle';
import type { Shot } from '../../../game/shots';
import type { MeleePlayerView, MeleeView } from '../../../machine/api/melee-view';
import { myIndex, shipsAfloat } from './players';

/** A shot that landed on one player's board. */
export interface Landing {
  readonly target: MeleePlayerView;
  readonly shot: Shot;
  /** The player picked that cell. */
  readonly isMine: boolean;
  /** It sank the last ship of that fleet. */
  readonly isFinal: boolean;
}

/** All that one volley did. */
export interface Report {
  /** Counted from 1. */
  readonly number: number;
  readonly picks: Volley;
  readonly mine: ScoredPick | undefined;
  readonly landings: readonly Landing[];
}

/** A board's shot belongs to the first volley in which another player picked its cell. */
export function reportsOf({ players, volleys }: Pick<MeleeView, 'players' | 'volleys'>): Report[] {
  const me = myIndex(players);
  const reports = volleys.map((picks, index) => {
    const mine = picks.find(({ player }) => player === me);
    return { number: index + 1, picks, mine, landings: new Array<Landing>() };
  });
  players.forEach((target, owner) => {
    const final = shipsAfloat(target) === 0 && target.shots.findLast((s) => s.result === 'sunk');
    for (const shot of target.shots) {
      const report = reports.find(({ picks }) =>
        picks.some(({ player, cell }) => player !== owner && cell === shot.cell),
      );
      const isMine = !target.me && report?.mine?.cell === shot.cell;
      report?.landings.push({ target, shot, isMine, isFinal: shot === final });
    }
  });
  return reports;
}

/** The volleys that have landed between two Views of one melee. */
export const freshReports = (before: MeleeView, after: MeleeView): Report[] =>
  before.number === after.number && after.volleys.length > before.volleys.length
    ? reportsOf(after).slice(before.volleys.length)
    : [];
