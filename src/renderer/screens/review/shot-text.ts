import { formatCell } from '../../../game/cell';
import type { RatedShot, Rating } from '../../../game/review/rating';
import { shipName } from '../../../game/rules';
import { sunkShips, type Shot } from '../../../game/shots';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { percent, precisionOf } from '../../board/heat';
import { formatDecimal, formatSigned } from '../../text/format';
import { t } from '../../text/language';
import type { Caption } from './stepper';

/** Luck within this many hits is too slight to call good or bad. */
const EVEN = 0.5;

export interface Stat {
  readonly figure: string;
  readonly text: string;
}

export function describeShot(shot: Shot): string {
  const cell = formatCell(shot.cell);
  if (shot.result === 'sunk') return t('step.answer.sunk', { cell, ship: shipName(shot.ship) });
  return t(`step.answer.${shot.result}`, { cell });
}

export function describeChoice(rated: RatedShot, exact: boolean): string {
  const choice = rated.likeliest === rated.cell ? 'best' : 'worse';
  return t(`step.${choice}.${precisionOf(exact)}`, {
    chance: percent(rated.chance),
    likeliest: formatCell(rated.likeliest),
    best: percent(rated.likeliestChance),
  });
}

export function describeTotal(shots: readonly Shot[]): string {
  const hits = shots.filter(({ result }) => result !== 'miss').length;
  return t('step.total', { shots: shots.length, hits, sunk: sunkShips(shots).length });
}

export function skillStat({ skill }: Rating): Stat {
  const figure = percent(skill);
  return { figure, text: t('stat.skill', { share: figure }) };
}

export function luckStat({ luck, hits, expectedHits }: Rating): Stat {
  const kind = Math.abs(luck) < EVEN ? 'even' : luck > 0 ? 'good' : 'bad';
  return {
    figure: formatSigned(luck, 1),
    text: t(`stat.luck.${kind}`, { hits, expected: formatDecimal(expectedHits) }),
  };
}

/** Undefined while the figure may still arrive. */
export function expertStat(shooting: PlayerShotsView): Stat | undefined {
  const { expertShots, fleet, shots, rating } = shooting;
  if (!fleet) return { figure: '–', text: t('stat.expert.unrevealed') };
  if (expertShots === undefined) {
    return rating && { figure: '–', text: t('stat.expert.none') };
  }
  const text =
    sunkShips(shots).length === fleet.length
      ? t('stat.expert.compared', { shots: shots.length })
      : t('stat.expert.average');
  return { figure: formatDecimal(expertShots), text };
}

export function shotCaption(
  { shots, rated }: PlayerShotsView,
  step: number,
  exact: boolean,
): Caption {
  const [shot, rating] = [shots[step], rated[step]];
  if (shots.length === 0) return { headline: t('step.no-shots'), news: t('step.never-fired') };
  if (!shot) return { headline: t('step.end'), news: describeTotal(shots) };
  return {
    headline: t('step.shot.number', { number: step + 1 }),
    news: describeShot(shot),
    detail: rating ? describeChoice(rating, exact) : t('step.unrated'),
  };
}
