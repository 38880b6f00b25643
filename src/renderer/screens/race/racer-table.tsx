import type { ReactNode } from 'react';
import { RACE_RULES } from '../../../game/race';
import { fleetSize } from '../../../game/rules';
import type { RaceView, RacerView } from '../../../machine/api/race-view';
import { signed } from '../../text/format';
import { sortStandings, tagsFor } from './standings';
import './racer-table.css';

/** Each column's figure, by its heading. A racer who sits the round out has only a total. */
type Columns = Readonly<Record<string, (racer: RacerView) => ReactNode>>;

const inRound =
  (figure: (racer: RacerView) => ReactNode) =>
  (racer: RacerView): ReactNode =>
    racer.part === 'waiting' ? '–' : figure(racer);

const DAMAGE: Columns = { Hits: inRound(({ hits }) => hits), Sunk: inRound(({ sunk }) => sunk) };
const LIVE: Columns = { ...DAMAGE, 'Misses left': inRound(({ missesLeft }) => missesLeft) };
const FINAL: Columns = {
  ...DAMAGE,
  Round: inRound(({ points = 0 }) => signed(points)),
  Total: ({ total }) => <strong>{signed(total)}</strong>,
};

export function RacerName({ racer, race }: { racer: RacerView; race: RaceView }): ReactNode {
  const remarks = tagsFor({ ...racer, host: racer.host && race.referee !== 'alone' }, race);
  return (
    <span className="racer-name" data-presence={racer.presence}>
      <bdi className="truncated" title={racer.name}>
        {racer.name}
      </bdi>{' '}
      <span className="muted">{remarks.join(', ')}</span>
    </span>
  );
}

/** While a round runs the rows keep their places, so that the eye can find them again. */
export function RacerTable({ race }: { race: RaceView }): ReactNode {
  const { running, racers } = race;
  const title = running ? 'Racers' : 'Standings';
  const columns = Object.entries(running ? LIVE : FINAL);
  return (
    <div className="racer-table" role="group" aria-label={title} tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col" className="display">
              {title}
            </th>
            {columns.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(running ? racers : sortStandings(racers)).map((racer) => (
            <tr key={racer.id} data-me={racer.me} data-part={racer.part}>
              <th scope="row">
                <RacerName racer={racer} race={race} />
                <span className="lane" aria-hidden>
                  <span style={{ scale: `${String(racer.hits / fleetSize(RACE_RULES))} 1` }} />
                </span>
              </th>
              {columns.map(([heading, figure]) => (
                <td key={heading}>{figure(racer)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
