import { QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { WebInviteView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { shownName, t } from '../text/language';
import { Sheet } from '../ui/dialog';
import { PhoneInvitation } from './phone-invitation';
import './phone-invitation.css';

/** Those who are in a race or a melee so far. */
export type Arrivals = readonly { readonly name: string }[];

function ArrivalList({ arrivals }: { arrivals: Arrivals }): ReactNode {
  const title = t('phone.arrivals', { count: arrivals.length });
  // The page's own live region is silent behind a sheet.
  return (
    <div className="phone-arrivals" aria-live="polite">
      <span className="label">{title}</span>
      <ul aria-label={title}>
        {arrivals.map(({ name }, seat) => (
          <li key={seat} className="truncated">
            <bdi>{shownName(name)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface InvitePhoneButtonProps {
  web: WebInviteView;
  arrivals?: Arrivals;
  /** It is for a guest who was here, and has lost the page. */
  again?: boolean;
}

/** Lets guests in from a browser, and holds up the code for them to scan. */
export function InvitePhoneButton({ web, arrivals, again }: InvitePhoneButtonProps): ReactNode {
  const { send } = useActions();
  const [open, setOpen] = useState(false);
  const isClosed = web.status === 'closed' || web.status === 'failed';
  return (
    <>
      <button
        type="button"
        className={again ? 'compact' : undefined}
        aria-haspopup="dialog"
        onClick={() => {
          if (isClosed && !again) send({ type: 'invite-phone' });
          setOpen(true);
        }}
      >
        <QrCode /> {t(again ? 'phone.show-again' : 'phone.invite')}
      </button>
      {/* Outside whichever card holds the button, so that it takes none of the card's styles. */}
      {open &&
        createPortal(
          <Sheet
            title={t('phone.invite')}
            onClose={() => {
              setOpen(false);
            }}
          >
            <p className="phone-lead muted">{t(again ? 'phone.lead-again' : 'phone.lead')}</p>
            <PhoneInvitation web={web} />
            {arrivals && <ArrivalList arrivals={arrivals} />}
          </Sheet>,
          document.body,
        )}
    </>
  );
}
