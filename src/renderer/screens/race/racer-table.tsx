import type { ReactNode } from 'react';
import { RACE_RULES } from '../../../game/race';
import { fleetSize } from '../../../game/rules';
import type { RaceView, RacerView } from '../../../machine/api/race-view';
import { formatSigned, formatTags } from '../../text/format';
import { shownName, t } from '../../text/language';
import { showsTotals, sortStandings, tagsFor } from './standings';
import './racer-table.css';

const FIGURES = {
  wins: ({ wins }) => <strong>{wins}</strong>,
  hits: ({ hits }) => hits,
  sunk: ({ sunk }) => sunk,
  'misses-left': ({ missesLeft }) => missesLeft,
  round: ({ points = 0 }) => formatSigned(points),
  total: ({ total }) => formatSigned(total),
} satisfies Record<string, (racer: RacerView) => ReactNode>;

type Column = keyof typeof FIGURES;

function columnsOf(race: RaceView): Column[] {
  if (!showsTotals(race)) return ['hits', 'sunk', 'misses-left'];
  const wins: Column[] = race.racers.some(({ wins }) => wins !== undefined) ? ['wins'] : [];
  return race.running ? [...wins, 'hits', 'total'] : [...wins, 'hits', 'round', 'total'];
}

/** A racer who sits the round out has only their wins and total. */
const figureOf = (racer: RacerView, column: Column): ReactNode =>
  racer.part === 'waiting' && column !== 'total' && column !== 'wins'
    ? '–'
    : FIGURES[column](racer);

export function RacerName({ racer, race }: { racer: RacerView; race: RaceView }): ReactNode {
  const tags = tagsFor({ ...racer, host: racer.host && race.referee !== 'alone' }, race);
  return (
    <span className="racer-name" data-presence={racer.presence}>
      <bdi className="truncated" title={shownName(racer.name)}>
        {shownName(racer.name)}
      </bdi>{' '}
      <span className="muted">{formatTags(tags)}</span>
    </span>
  );
}

/** While a round runs the rows keep their places, so that the eye can find them again. */
export function RacerTable({ race }: { race: RaceView }): ReactNode {
  const { racers } = race;
  const ranked = showsTotals(race);
  const title = ranked ? t('race.standings') : t('race.racers');
  const columns = columnsOf(race);
  return (
    <div className="racer-table" role="group" aria-label={title} tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col" className="display">
              {title}
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`race.figure.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(ranked ? sortStandings(racers) : racers).map((racer) => (
            <tr key={racer.id} data-me={racer.me} data-part={racer.part}>
              <th scope="row">
                <RacerName racer={racer} race={race} />
                <span className="lane" aria-hidden>
                  <span style={{ scale: `${String(racer.hits / fleetSize(RACE_RULES))} 1` }} />
                </span>
              </th>
              {columns.map((column) => (
                <td key={column}>{figureOf(racer, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
