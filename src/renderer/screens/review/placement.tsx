import type { ReactNode } from 'react';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { formatDecimal } from '../../text/format';
import { t } from '../../text/language';

const NEWS = { strong: 'good', typical: undefined, weak: 'bad' } as const;

/** A fleet is graded with the shots at it, so `shotAt` is the other player's shooting. */
export function Placement({ shotAt }: { shotAt: PlayerShotsView }): ReactNode {
  const { fleet, fleetGrade, rating } = shotAt;
  return (
    <section className="placement panel" aria-label={t('placement.title')}>
      <h2>{t('placement.title')}</h2>
      {fleetGrade ? (
        <p>
          <strong data-news={NEWS[fleetGrade.grade]}>{t(`placement.${fleetGrade.grade}`)}</strong>{' '}
          <span className="muted">
            {t('placement.lasts', {
              lasts: formatDecimal(fleetGrade.lasts),
              typical: formatDecimal(fleetGrade.typical),
            })}
          </span>
        </p>
      ) : (
        <p className="muted">{fleet && !rating ? t('review.pending') : t('placement.unknown')}</p>
      )}
    </section>
  );
}
