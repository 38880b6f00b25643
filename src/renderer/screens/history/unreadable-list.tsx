import { FileWarning } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { inEnglish } from '../../../../locales/english';
import type { UnreadableRecord } from '../../../machine/api/history-view';
import { plural } from '../../text/format';
import { DeleteButton } from './delete-button';

export function UnreadableList(props: {
  unread: readonly UnreadableRecord[];
  count: number;
}): ReactNode {
  const { unread, count } = props;
  const list = useId();
  return (
    <section className="unread panel" aria-labelledby={list}>
      <h2 id={list} className="row">
        <FileWarning /> {plural(count, 'file')} could not be read
      </h2>
      <ul>
        {unread.map(({ id, error }, index) => (
          <li key={id} className="row">
            <p id={`${list}-${String(index)}`} className="grow">
              {inEnglish(error)}
            </p>
            <DeleteButton
              id={id}
              warning={`${inEnglish(error)} Deleting it cannot be undone.`}
              describedBy={`${list}-${String(index)}`}
            />
          </li>
        ))}
        {count > unread.length && <li className="muted">And {count - unread.length} more.</li>}
      </ul>
    </section>
  );
}
