import type { ReactNode } from 'react';
import type { RaceView } from '../../../machine/api/race-view';
import { t } from '../../text/language';
import { MissLimit } from './misses-slider';
import { raceRules } from './rules-text';
import './rules-panel.css';

export function RuleList({ race }: { race: RaceView }): ReactNode {
  return (
    <dl className="race-rules">
      {raceRules(race).map(({ heading, text }) => (
        <div key={heading}>
          <dt>{heading}</dt>
          <dd className="muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RulesPanel({ race }: { race: RaceView }): ReactNode {
  return (
    <section className="race-panel panel" aria-label={t('rules.label')}>
      <h2>{t('race-rules.title')}</h2>
      <RuleList race={race} />
      <MissLimit race={race} />
    </section>
  );
}
