import { Download } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { RecordSummary } from '../../../machine/api/history-view';
import { CoachMark } from '../../ui/coach-mark';
import { IntentButton } from '../../ui/intent-button';
import { formatDateTime } from '../../text/format';
import { t, toText, toElements } from '../../text/language';
import { VerdictBadge } from '../../ui/verdict-badge';
import { DeleteButton } from './delete-button';
import { rowText } from './row-text';
import './record-table.css';

const COLUMNS = ['opponent', 'date', 'rules', 'result', 'shots'] as const;

function RecordRow({ record }: { record: RecordSummary }): ReactNode {
  const { id, endedAt, shots } = record;
  const { who, level, coach, rules, result, how, verdict, warning } = rowText(record);
  const { headline, tone } = result;
  const row = useId();
  const describedBy = `${row}-who ${row}-when`;
  return (
    <tr>
      <th scope="row" id={`${row}-who`} className="truncated">
        <bdi>{who}</bdi> {level && <span className="small muted">{level}</span>}
      </th>
      <td id={`${row}-when`} className="muted">
        {formatDateTime(endedAt)}
      </td>
      <td className="muted">{rules}</td>
      <td data-tone={tone}>
        <strong className="toned">{toText(headline)}</strong>{' '}
        {how && <span className="small muted">{how}</span>}{' '}
        {coach && <CoachMark text={coach} inWords />}
        {verdict && <VerdictBadge verdict={verdict} />}
      </td>
      <td>{shots}</td>
      <td>
        <div className="record-actions">
          <IntentButton
            intent={{ type: 'review', id }}
            className="compact"
            aria-describedby={describedBy}
          >
            {t('button.review')}
          </IntentButton>
          <IntentButton
            intent={{ type: 'export-record', id }}
            className="compact quiet muted"
            aria-label={t('history.export')}
            aria-describedby={describedBy}
            title={t('history.export')}
          >
            <Download />
          </IntentButton>
          <DeleteButton id={id} warning={toElements(warning)} describedBy={describedBy} />
        </div>
      </td>
    </tr>
  );
}

export function RecordTable({ records }: { records: readonly RecordSummary[] }): ReactNode {
  return (
    <table className="records" aria-label={t('history.table')}>
      <thead>
        <tr className="label">
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`history.column.${column}`)}
            </th>
          ))}
          <th scope="col">
            <span className="visually-hidden">{t('history.actions')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {records.map((record) => (
          <RecordRow key={record.id} record={record} />
        ))}
      </tbody>
    </table>
  );
}
