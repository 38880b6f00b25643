import type { ReactNode } from 'react';
import type { Rating } from '../../../game/review';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { expertFinding, luckFinding, skillFinding, type Stat } from './shot-text';

const PENDING: Stat = { figure: '…', text: 'Being worked out.' };
const NO_SHOTS: Stat = { figure: '–', text: 'There are no shots to rate.' };

export function Stats(props: { shooting: PlayerShotsView; exact: boolean }): ReactNode {
  const { shooting, exact } = props;
  const { rating, shots } = shooting;
  const rated = (finding: (rating: Rating) => Stat): Stat => {
    if (shots.length === 0) return NO_SHOTS;
    return rating ? finding(rating) : PENDING;
  };
  const estimated = exact ? '' : ' (estimate)';
  const findings = [
    { title: `Skill${estimated}`, ...rated(skillFinding) },
    { title: `Luck${estimated}`, ...rated(luckFinding) },
    { title: 'Expert’s shots', ...(expertFinding(shooting) ?? PENDING) },
  ];
  return (
    <div className="review-stats">
      {findings.map(({ title, figure, text }) => (
        <section key={title} className="panel" aria-label={title}>
          <p className="label truncated">{title}</p>
          <p className="headline-figure">{figure}</p>
          <p className="muted">{text}</p>
        </section>
      ))}
    </div>
  );
}
