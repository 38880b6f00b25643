import type { Score } from '../../../game/review/par';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { formatCount, formatDecimal, formatSigned } from '../../text/format';
import { t } from '../../text/language';
import type { Side } from './subject';

/** One term of the sum: par, plus skill, plus luck, is the shots. */
interface Term {
  readonly figure: string;
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

/** Luck of less than this many shots is too slight to call good or bad. */
const EVEN = 1;

/** The expert's memory saves it shots that nothing here can tell apart from luck. */
function luckTerm({ luckCost }: Score, byExpert: boolean): Term {
  const figure = luckCost === 0 ? `+${formatDecimal(0)}` : formatSigned(luckCost, 1);
  if (byExpert) return { figure, text: t('score.luck.expert') };
  if (Math.abs(luckCost) < EVEN) return { figure, text: t('score.luck.even') };
  const tone = luckCost < 0 ? 'good' : 'bad';
  return { figure, text: t(`score.luck.${tone}`), tone };
}

function shotsTerm({ par, fired, toFinish }: Score): Term {
  if (toFinish > 0) {
    const text = t('score.shots.unfinished', { fired, more: formatDecimal(toFinish) });
    return { figure: formatDecimal(fired + toFinish), text };
  }
  const standing = fired === par ? 'level' : fired < par ? 'better' : 'worse';
  return {
    figure: formatCount(fired),
    text: t(`score.shots.${standing}`, { shots: formatDecimal(Math.abs(fired - par)) }),
    tone: fired > par ? undefined : 'good',
  };
}

export function termsOf(
  { shots, fleet, skillCost, score, fleetGrade, rating }: PlayerShotsView,
  byExpert: boolean,
): Record<'par' | 'skill' | 'luck' | 'shots', Term> {
  const missing: Term =
    fleet && !fleetGrade && !rating
      ? { figure: '…', text: t('review.pending') }
      : { figure: '–', text: t('score.unknown') };
  const noPar = fleet ? missing : { figure: '–', text: t('score.par.unrevealed') };
  const figure = `+${formatDecimal(skillCost)}`;
  const skill: Term =
    skillCost > 0
      ? { figure, text: t('score.skill.lost') }
      : { figure, text: t('score.skill.perfect'), tone: 'good' };
  return {
    par: fleetGrade
      ? { figure: formatDecimal(fleetGrade.lasts), text: t('score.par.known') }
      : noPar,
    skill: shots.length > 0 ? skill : { figure: '–', text: t('score.unknown') },
    luck: score ? luckTerm(score, byExpert) : missing,
    shots: score
      ? shotsTerm(score)
      : { figure: formatCount(shots.length), text: t('score.shots.fired') },
  };
}

/** One side's chance of winning. It is rounded first, so that the two that are shown add up to 100%. */
export function chanceFor(side: Side, ownChance: number): number {
  const isSlim = Math.min(ownChance, 1 - ownChance) < 0.005;
  const own = isSlim ? ownChance : Math.round(ownChance * 100) / 100;
  return side === 'me' ? own : 1 - own;
}
