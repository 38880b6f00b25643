import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '../../machine/api/view';
import { toText, t } from '../text/language';
import { IntentButton } from './intent-button';
import './alert.css';

/** An error that stays on screen for as long as it lasts. */
export function ErrorBanner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="alert">
      <TriangleAlert />
      <p role="alert" className="grow">
        {text}
      </p>
      {children}
    </div>
  );
}

export function Alert({ notice }: { notice: Notice | undefined }): ReactNode {
  if (!notice) return null;
  // A new element for each id makes a screen reader speak a repeated notice again.
  return (
    <ErrorBanner key={notice.id} text={toText(notice.text)}>
      <IntentButton
        intent={{ type: 'dismiss-notice' }}
        className="quiet"
        aria-label={t('button.dismiss')}
      >
        <X />
      </IntentButton>
    </ErrorBanner>
  );
}
