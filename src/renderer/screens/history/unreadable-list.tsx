import { FileWarning } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { UnreadableRecord } from '../../../machine/api/history-view';
import { toText, t } from '../../text/language';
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
        <FileWarning /> {t('history.unreadable', { count })}
      </h2>
      <ul>
        {unread.map(({ id, error }, index) => (
          <li key={id} className="row">
            <p id={`${list}-${String(index)}`} className="grow">
              {toText(error)}
            </p>
            <DeleteButton
              id={id}
              warning={t('history.delete.unreadable', { why: error })}
              describedBy={`${list}-${String(index)}`}
            />
          </li>
        ))}
        {count > unread.length && (
          <li className="muted">
            {t('history.more-unreadable', { count: count - unread.length })}
          </li>
        )}
      </ul>
    </section>
  );
}
