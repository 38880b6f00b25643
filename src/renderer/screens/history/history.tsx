import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { HistoryView } from '../../../machine/api/history-view';
import type { Notice } from '../../../machine/api/view';
import { ShipArt } from '../../board/ship-art';
import { PageLayout } from '../../layout/page-layout';
import { HabitsButton } from '../../play/habits';
import { t } from '../../text/language';
import { OpenRecord } from './open-record';
import { Pager } from './pager';
import { RecordTable } from './record-table';
import { Levels, Totals } from './totals';
import { Trends } from './trends';
import { UnreadableList } from './unreadable-list';
import './history.css';

function NoMatches(): ReactNode {
  return (
    <div className="no-matches stack">
      <svg viewBox="-30 -25 220 90" aria-hidden>
        <rect x="-30" y="-25" width="220" height="90" rx="8" />
        <path d="M-4 14-22 6M-4 26l-18 8M-8 20h-12M140-2l-44-9M140 42l-44 9M70-6l-34-6M70 46l-34 6" />
        <ShipArt name="Battleship" look="afloat" />
      </svg>
      <h2>{t('history.empty.title')}</h2>
      <p className="muted">{t('history.empty.text')}</p>
    </div>
  );
}

function Reading({ done, total }: { done: number; total: number }): ReactNode {
  return (
    <label className="reading row">
      {t('history.reading', { done, total })}
      <progress value={done} max={total} />
    </label>
  );
}

interface HistoryProps {
  history: HistoryView;
  notice?: Notice;
  secondCopy?: boolean;
}

export function History({ history, notice, secondCopy }: HistoryProps): ReactNode {
  const { records, page, pages, totals, skill, habits, unread, unreadCount, reading } = history;
  const list = useRef<HTMLDivElement>(null);
  // Until the first records have been read, nothing is known of how many there are.
  const unknown = records.length === 0 && reading !== undefined;
  const empty = records.length === 0 && !reading;

  // On arrival, and when a deleted row takes the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) list.current?.focus();
  }, [records, unreadCount]);

  useEffect(() => {
    list.current?.scrollTo({ top: 0 });
  }, [page]);

  const header = (
    <>
      <p className="subtitle muted truncated">
        {t(secondCopy ? 'history.second-copy' : 'history.subtitle')}
      </p>
      {reading && reading.total > 0 && <Reading {...reading} />}
      {totals.games > 0 && <HabitsButton habits={habits} />}
      <OpenRecord />
    </>
  );
  return (
    <PageLayout title={t('history.title')} header={header} notice={notice}>
      <main className="history">
        {totals.games > 0 && (
          <div className="overview">
            <Totals totals={totals} />
            <Levels levels={totals.levels} />
            <Trends skill={skill} shotsToWin={totals.trend} />
          </div>
        )}
        <div ref={list} className="record-list panel" tabIndex={-1}>
          {unknown && <p className="no-matches stack muted">{t('history.opening')}</p>}
          {empty && <NoMatches />}
          {records.length > 0 && <RecordTable records={records} />}
        </div>
        {pages > 1 && <Pager page={page} pages={pages} />}
        {unreadCount > 0 && <UnreadableList unread={unread} count={unreadCount} />}
      </main>
    </PageLayout>
  );
}
