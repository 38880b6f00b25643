import type { ReactNode } from 'react';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { t } from '../../text/language';
import { termsOf } from './score-text';
import './score-card.css';

/** It reads as a sum, from par to the shots that the game took. */
export function ScoreCard(props: { shooting: PlayerShotsView; byExpert: boolean }): ReactNode {
  const terms = termsOf(props.shooting, props.byExpert);
  return (
    <div className="score-card panel" data-adds-up={props.shooting.score !== undefined}>
      {(['par', 'skill', 'luck', 'shots'] as const).map((name) => (
        <section key={name} aria-label={t(`score.${name}`)}>
          <p className="label truncated">{t(`score.${name}`)}</p>
          <p className="headline-figure" data-news={terms[name].tone}>
            {terms[name].figure}
          </p>
          <p className="muted">{terms[name].text}</p>
        </section>
      ))}
    </div>
  );
}
