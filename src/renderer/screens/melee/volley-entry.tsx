import { memo, type ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import { Emblem } from '../../play/emblem';
import { formatSigned } from '../../text/format';
import { t, toElements, toText } from '../../text/language';
import { useLanguage } from '../../text/use-language';
import { describePick } from './commands';
import { describeScore, describeSinking } from './news';
import type { Players } from './players';
import type { Report } from './reports';
import './volley-entry.css';

function Entry({ report, players }: { report: Report; players: Players }): ReactNode {
  useLanguage();
  const { number, picks, landings } = report;
  return (
    <li className="volley-entry">
      <p className="muted">{t('melee.log.volley', { volley: number })}</p>
      <p className="volley-picks">
        {picks.map((pick) => (
          <span
            key={pick.player}
            role="img"
            aria-label={describePick(pick, players)}
            title={describePick(pick, players)}
            data-hit={pick.hits > 0}
          >
            <Emblem player={pick.player} /> {formatCell(pick.cell)}{' '}
            {pick.points > 0 && <strong>{formatSigned(pick.points)}</strong>}
          </span>
        ))}
      </p>
      <p className="visually-hidden">{toText(describeScore(report, players))}</p>
      {landings.map(
        (landing, index) =>
          landing.shot.result === 'sunk' && (
            <p
              key={index}
              className="toned"
              data-tone={landing.target.me ? 'bad' : landing.isMine ? 'good' : 'wait'}
            >
              {toElements(describeSinking(landing))}
            </p>
          ),
      )}
    </li>
  );
}

/** Nothing that a finished volley shows ever changes, so it is drawn once. */
export const VolleyEntry = memo(
  Entry,
  (before, after) => before.report.picks === after.report.picks,
);
