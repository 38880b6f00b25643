import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '../../machine/view';
import { IntentButton } from './intent-button';
import './alert.css';

export function Alert({ notice }: { notice: Notice | undefined }): ReactNode {
  if (!notice) return null;
  // A new element for each id makes a screen reader speak a repeated notice again.
  return (
    <div className="alert" key={notice.id}>
      <TriangleAlert />
      <p role="alert" className="grow">
        {notice.text}
      </p>
      <IntentButton intent={{ type: 'dismiss-notice' }} className="quiet" aria-label="Dismiss">
        <X />
      </IntentButton>
    </div>
  );
}
