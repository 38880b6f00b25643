import type { ReactNode } from 'react';
import type { Rating } from '../../../game/review/rating';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { precisionOf } from '../../board/heat';
import { t } from '../../text/language';
import { expertStat, luckStat, skillStat, type Stat } from './shot-text';

export function Stats(props: { shooting: PlayerShotsView; exact: boolean }): ReactNode {
  const { shooting, exact } = props;
  const { rating, shots } = shooting;
  const pending: Stat = { figure: '…', text: t('review.pending') };
  const rated = (statOf: (rating: Rating) => Stat): Stat => {
    if (shots.length === 0) return { figure: '–', text: t('stat.no-shots') };
    return rating ? statOf(rating) : pending;
  };
  const precision = precisionOf(exact);
  const stats = [
    { title: t(`stat.skill-title.${precision}`), ...rated(skillStat) },
    { title: t(`stat.luck-title.${precision}`), ...rated(luckStat) },
    { title: t('stat.expert-title'), ...(expertStat(shooting) ?? pending) },
  ];
  return (
    <div className="review-stats">
      {stats.map(({ title, figure, text }) => (
        <section key={title} className="panel" aria-label={title}>
          <p className="label truncated">{title}</p>
          <p className="headline-figure">{figure}</p>
          <p className="muted">{text}</p>
        </section>
      ))}
    </div>
  );
}
