import type { ReactNode } from 'react';
import { MAX_RACERS } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { JoinInfoPanel } from '../../connect/join-info';
import { VisibilityLine } from '../../connect/nearby';
import { t } from '../../text/language';
import { RacerName } from './racer-table';
import './lobby.css';

/** Before the first round: who has come, and how others can. */
export function RaceLobby({ race }: { race: RaceView }): ReactNode {
  const { racers, invitation, link, visibility } = race;
  const free = Math.max(0, MAX_RACERS - racers.length);
  return (
    <section className="race-panel panel" aria-label={t('race.lobby')}>
      <header className="row">
        <h2 className="grow">{t('race.racers')}</h2>
        <span className="small muted">
          {t('count-of', { count: racers.length, total: MAX_RACERS })}
        </span>
      </header>
      <ul className="race-lobby" aria-label={t('race.racers')}>
        {racers.map((racer) => (
          <li key={racer.id}>
            <RacerName racer={racer} race={race} />
          </li>
        ))}
        {Array.from({ length: free }, (_, seat) => (
          <li key={`free ${String(seat)}`} aria-hidden />
        ))}
      </ul>
      {invitation && link.status !== 'closed' && (
        <JoinInfoPanel invitation={invitation} arrivals={racers} />
      )}
      {visibility && <VisibilityLine visibility={visibility} />}
    </section>
  );
}
