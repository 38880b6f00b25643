import type { ReactNode } from 'react';
import { t } from '../text/language';
import { PHRASES } from '../text/phrases';
import './chat.css';

interface PhraseButtonsProps {
  onSend: (text: string) => void;
  /** They look and act disabled, but keep the focus. */
  unavailable: boolean;
}

/** Chat without typing. */
export function PhraseButtons({ onSend, unavailable }: PhraseButtonsProps): ReactNode {
  return (
    <div role="group" aria-label={t('chat.phrases')} className="phrase-buttons">
      {PHRASES.map(({ code, line }) => (
        <button
          key={code}
          type="button"
          aria-disabled={unavailable}
          onClick={({ detail: clicks }) => {
            // A double click, or a drumming finger, says it once.
            if (!unavailable && clicks < 2) onSend(line);
          }}
        >
          {t(code)}
        </button>
      ))}
    </div>
  );
}
