import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../text/language';
import './reply.css';

/** A command's reply, for the eye. The live region speaks it. */
export function Reply(props: { lines: readonly string[]; onClose: () => void }): ReactNode {
  return (
    <div className="reply panel">
      <section aria-label={t('reply.label')} className="grow" tabIndex={0}>
        {props.lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </section>
      <button type="button" className="quiet" aria-label={t('reply.close')} onClick={props.onClose}>
        <X />
      </button>
    </div>
  );
}
