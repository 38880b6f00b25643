import type { ReactNode } from 'react';
import type { RaceView } from '../../../machine/api/race-view';
import { MissesSlider } from './misses-slider';
import { raceRules } from './rules-text';
import './rules-panel.css';

export function RuleList({ race }: { race: RaceView }): ReactNode {
  return (
    <dl className="race-rules">
      {Object.entries(raceRules(race)).map(([title, text]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd className="muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RulesPanel({ race }: { race: RaceView }): ReactNode {
  return (
    <section className="race-panel panel" aria-label="Rules">
      <h2>How to race</h2>
      <RuleList race={race} />
      {race.mayStart && <MissesSlider misses={race.misses} />}
    </section>
  );
}
