import type { ReactNode } from 'react';
import type { RaceView } from '../../../machine/api/race-view';
import { t } from '../../text/language';
import { MissLimit } from './misses-slider';
import { RacerTable } from './racer-table';
import { FEW_MISSES } from './rules-text';
import { SoloFigures } from './solo-figures';

/** The player's own figures, above everyone's. */
export function Scoreboard({ race }: { race: RaceView }): ReactNode {
  const { state, shots, missesLeft, referee, retry, running } = race;
  // During a round alone, its one row would only repeat the figures above it.
  const hasTable = !retry && (referee !== 'alone' || !running);
  return (
    <section className="race-panel panel" aria-label={t('race.scoreboard')}>
      {state !== 'Lobby' && (
        <dl className="own-figures">
          <div>
            <dt className="label">{t('race.own.shots', { count: shots.length })}</dt>
            <dd className="display">{shots.length}</dd>
          </div>
          <div data-low={missesLeft <= FEW_MISSES}>
            <dt className="label">{t('race.own.misses-left', { count: missesLeft })}</dt>
            <dd className="display">{missesLeft}</dd>
          </div>
        </dl>
      )}
      {referee === 'alone' && !retry && <SoloFigures race={race} />}
      {hasTable && <RacerTable race={race} />}
      {state === 'Over' && !retry && <MissLimit race={race} />}
    </section>
  );
}
