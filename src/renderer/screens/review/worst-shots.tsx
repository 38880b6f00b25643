import type { ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { percent } from '../../board/heat';
import { t } from '../../text/language';

interface WorstShotsProps {
  shooting: PlayerShotsView;
  step: number;
  onStep: (step: number) => void;
}

function emptyText({ shots, rating }: PlayerShotsView): string {
  if (shots.length === 0) return t('review.worst.no-shots');
  return rating ? t('review.worst.none') : t('review.pending');
}

export function WorstShots({ shooting, step, onStep }: WorstShotsProps): ReactNode {
  const named = (shooting.rating?.giveaways ?? []).flatMap((index) => {
    const shot = shooting.rated[index];
    return shot ? [{ index, ...shot }] : [];
  });
  return (
    <section className="worst-shots" aria-label={t('review.worst.title')}>
      <h2>{t('review.worst.title')}</h2>
      <div>
        {named.length === 0 && <p className="small muted">{emptyText(shooting)}</p>}
        {named.map(({ index, cell, chance, likeliest, likeliestChance }) => (
          <button
            key={index}
            type="button"
            aria-current={index === step}
            onClick={() => {
              onStep(index);
            }}
          >
            <span>{t('step.shot.number', { number: index + 1 })}</span>{' '}
            <span className="muted">
              {t('review.worst.comparison', {
                cell: formatCell(cell),
                chance: percent(chance),
                likeliest: formatCell(likeliest),
                best: percent(likeliestChance),
              })}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
