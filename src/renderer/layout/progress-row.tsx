import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../text/language';
import { IntentButton } from '../ui/intent-button';
import './progress-row.css';

const SPINNER = <LoaderCircle className="spinner" />;

interface ProgressRowProps {
  text: string | undefined;
  /** For a wait that may be long, and so should not spin. */
  icon?: ReactNode;
}

/** The foot of each screen on the way to a game: what it waits for, and the way back. */
export function ProgressRow({ text, icon = SPINNER }: ProgressRowProps): ReactNode {
  return (
    <div className="row">
      <p role="status" className="progress row grow muted">
        {text !== undefined && icon} {text}
      </p>
      <IntentButton intent={{ type: 'cancel' }}>{t('button.cancel')}</IntentButton>
    </div>
  );
}
