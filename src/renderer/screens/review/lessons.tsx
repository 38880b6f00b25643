import type { ReactNode } from 'react';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { formatDecimal } from '../../text/format';
import { t } from '../../text/language';
import './lessons.css';

/** More than this would scold. */
const MOST_LESSONS = 3;
/** A player who lost more shots than this is not told that they aimed well. */
const WELL_AIMED = 2;

interface LessonsProps {
  shooting: PlayerShotsView;
  step: number;
  onStep: (step: number) => void;
}

function emptyText({ shots, skillCost }: PlayerShotsView): string {
  if (shots.length === 0) return t('lessons.no-shots');
  return skillCost > WELL_AIMED ? t('lessons.only-small') : t('lessons.none');
}

/** Choosing a lesson goes to its first shot, and choosing it again to the next. */
export function Lessons({ shooting, step, onStep }: LessonsProps): ReactNode {
  const lessons = shooting.lessons.slice(0, MOST_LESSONS);
  return (
    <section className="lessons" aria-label={t('lessons.title')}>
      <h2>{t('lessons.title')}</h2>
      <div>
        {lessons.length === 0 && <p className="panel">{emptyText(shooting)}</p>}
        {lessons.map(({ mistake, shots, cost }) => (
          <button
            key={mistake}
            type="button"
            aria-current={shots.includes(step)}
            onClick={() => {
              onStep(shots[(shots.indexOf(step) + 1) % shots.length] ?? step);
            }}
          >
            <span>{t(`mistake.${mistake}.name`)}</span>{' '}
            <span className="muted">
              {t('lessons.cost', { count: shots.length, cost: formatDecimal(cost) })}
            </span>{' '}
            <span>{t(`mistake.${mistake}.cure`)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
