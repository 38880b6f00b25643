import type { ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import type { HistoryTotals, LevelTally } from '../../../machine/api/history-view';
import { formatCount, formatDecimal } from '../../text/format';
import { t } from '../../text/language';
import { levelLabel } from '../../text/rules';
import { CoachMark } from '../../ui/coach-mark';
import './totals.css';

export function Totals({ totals }: { totals: HistoryTotals }): ReactNode {
  const { games, wins, losses, meanShots } = totals;
  const figures = [
    [t('totals.wins'), formatCount(wins)],
    [t('totals.losses'), formatCount(losses)],
    [t('totals.matches'), formatCount(games)],
    [t('totals.mean-shots'), meanShots === undefined ? '–' : formatDecimal(meanShots)],
  ];
  return (
    <section className="totals panel" aria-label={t('totals.label')}>
      <dl>
        {figures.map(([title, figure]) => (
          <div key={title}>
            <dt className="label">{title}</dt>
            <dd className="headline-figure">{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function LevelRow({ name, tally }: { name: string; tally: LevelTally }): ReactNode {
  const { wins, losses, coachedWins } = tally;
  return (
    <tr className={wins + losses === 0 ? 'muted' : undefined}>
      <th scope="row">{name}</th>
      <td>
        {coachedWins > 0 && <CoachMark text={t('levels.coached', { count: coachedWins })} />}{' '}
        {formatCount(wins)}
      </td>
      <td>
        <span className="level-bar" aria-hidden>
          {wins > 0 && <span data-tone="good" style={{ flexGrow: wins }} />}
          {losses > 0 && <span data-tone="bad" style={{ flexGrow: losses }} />}
        </span>
        {formatCount(losses)}
      </td>
    </tr>
  );
}

export function Levels({ levels }: Pick<HistoryTotals, 'levels'>): ReactNode {
  return (
    <div className="levels panel">
      <table aria-label={t('levels.label')}>
        <thead>
          <tr className="label">
            <th scope="col">{t('levels.level')}</th>
            <th scope="col">{t('levels.won')}</th>
            <th scope="col">{t('levels.lost')}</th>
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <LevelRow key={level} name={levelLabel(level)} tally={levels[level]} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
