import { formatCell } from '../../../game/cell';
import type { JudgedShot } from '../../../game/review/mistakes';
import type { RatedShot } from '../../../game/review/rating';
import { sentence } from '../../../game/sentence';
import { shipName } from '../../../game/rules';
import { sunkShips, type Shot } from '../../../game/shots';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { percent, precisionOf } from '../../board/heat';
import { t } from '../../text/language';
import { hitsIn } from '../../text/shots';
import type { Caption } from './stepper';

export function describeShot(shot: Shot): string {
  const cell = formatCell(shot.cell);
  if (shot.result === 'sunk') return t('step.answer.sunk', { cell, ship: shipName(shot.ship) });
  return t(`step.answer.${shot.result}`, { cell });
}

/** `chances` are those of every cell just before the shot. */
export function describeChoice(
  rated: RatedShot,
  { better, mistake }: Partial<JudgedShot>,
  chances: readonly number[],
  exact: boolean,
): string {
  // The board's figures are rounded on their way here, and the sentence must agree with them.
  const chance = percent(chances[rated.cell] ?? rated.chance);
  if (mistake && better !== undefined) {
    return t('step.mistake', {
      mistake: sentence(`mistake.${mistake}.name`),
      better: formatCell(better),
      best: percent(chances[better] ?? 0),
      chance,
    });
  }
  const choice =
    rated.likeliest === rated.cell ? 'best' : better === undefined ? 'expert' : 'worse';
  return t(`step.${choice}.${precisionOf(exact)}`, {
    chance,
    likeliest: formatCell(rated.likeliest),
    best: percent(chances[rated.likeliest] ?? rated.likeliestChance),
  });
}

function describeTotal(shots: readonly Shot[]): string {
  const hits = hitsIn(shots);
  return t('step.total', { shots: shots.length, hits, sunk: sunkShips(shots).length });
}

export function shotCaption(
  { shots, rated, judged, heat }: PlayerShotsView,
  step: number,
  exact: boolean,
): Caption {
  const [shot, rating] = [shots[step], rated[step]];
  if (shots.length === 0) return { headline: t('step.no-shots'), news: t('step.never-fired') };
  if (!shot) return { headline: t('step.end'), news: describeTotal(shots) };
  return {
    headline: t('step.shot.number', { number: step + 1 }),
    news: describeShot(shot),
    detail: rating
      ? describeChoice(rating, judged[step] ?? {}, heat[step] ?? [], exact)
      : t('step.unrated'),
  };
}
