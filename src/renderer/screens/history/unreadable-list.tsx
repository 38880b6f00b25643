import { FileWarning } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { UnreadRecord } from '../../../machine/api/history-view';
import { counted } from '../../text/format';
import { DeleteButton } from './delete-button';

export function UnreadList(props: { unread: readonly UnreadRecord[]; count: number }): ReactNode {
  const { unread, count } = props;
  const list = useId();
  return (
    <section className="unread panel" aria-labelledby={list}>
      <h2 id={list} className="row">
        <FileWarning /> {counted(count, 'file')} could not be read
      </h2>
      <ul>
        {unread.map(({ id, problem }, index) => (
          <li key={id} className="row">
            <p id={`${list}-${String(index)}`} className="grow">
              {problem}
            </p>
            <DeleteButton
              id={id}
              warning={`${problem} Deleting it cannot be undone.`}
              describedBy={`${list}-${String(index)}`}
            />
          </li>
        ))}
        {count > unread.length && <li className="muted">And {count - unread.length} more.</li>}
      </ul>
    </section>
  );
}
