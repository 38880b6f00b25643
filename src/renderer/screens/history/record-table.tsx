import { Download } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { RecordSummary } from '../../../machine/api/history-view';
import { IntentButton } from '../../ui/intent-button';
import { TextWithNames } from '../../ui/text-with-names';
import { capitalised, formatDateTime } from '../../text/format';
import { describeOutcome } from '../../text/match-result';
import { VerdictBadge, VERDICT_TONES } from '../../ui/verdict-badge';
import { DeleteButton } from './delete-button';
import './record-table.css';

const COLUMNS = ['Opponent', 'Date', 'Rules', 'Result', 'Verdict', 'Shots'];
const WARNING = 'Your match against {opponent} leaves History for good.';

/** Why a scored match ended with both fleets afloat. The verdict speaks for a cheat. */
function describeEarlyEnd({ result, reason, counts }: RecordSummary): string | undefined {
  if (!counts) return undefined;
  if (reason === 'resigned') return result === 'win' ? 'they resigned' : 'you resigned';
  return reason === 'left' ? 'claimed' : undefined;
}

function RecordRow({ record }: { record: RecordSummary }): ReactNode {
  const { id, opponent, level, endedAt, rules, verdict, shots } = record;
  const { headline, tone } = describeOutcome(record, shots > 0);
  const how = describeEarlyEnd(record);
  const row = useId();
  const describedBy = `${row}-who ${row}-when`;
  return (
    <tr>
      <th scope="row" id={`${row}-who`} className="truncated">
        <bdi>{opponent}</bdi> {level && <span className="small muted">{level}</span>}
      </th>
      <td id={`${row}-when`} className="muted">
        {formatDateTime(endedAt)}
      </td>
      <td className="muted">{capitalised(rules)}</td>
      <td data-tone={tone}>
        <strong className="toned">{headline}</strong>{' '}
        {how && <span className="small muted">{how}</span>}
      </td>
      <td data-tone={VERDICT_TONES[verdict]}>
        <span className="record-verdict row">
          <VerdictBadge verdict={verdict} />
        </span>
      </td>
      <td>{shots}</td>
      <td>
        <div className="record-actions">
          <IntentButton
            intent={{ type: 'review', id }}
            className="compact"
            aria-describedby={describedBy}
          >
            Review
          </IntentButton>
          <IntentButton
            intent={{ type: 'export-record', id }}
            className="compact quiet muted"
            aria-label="Export"
            aria-describedby={describedBy}
            title="Export"
          >
            <Download />
          </IntentButton>
          <DeleteButton
            id={id}
            warning={<TextWithNames text={WARNING} opponent={opponent} />}
            describedBy={describedBy}
          />
        </div>
      </td>
    </tr>
  );
}

export function RecordTable({ records }: { records: readonly RecordSummary[] }): ReactNode {
  return (
    <table className="records" aria-label="Matches">
      <thead>
        <tr className="label">
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          <th scope="col">
            <span className="visually-hidden">Actions</span>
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
