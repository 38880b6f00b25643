import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useActions } from '../store/use-actions';
import { useIsWebGuest } from '../store/use-web-guest';
import { t } from '../text/language';
import { ConfirmButton } from '../ui/confirm-button';
import { Dialog } from '../ui/dialog';
import { IntentButton } from '../ui/intent-button';

/** The question for a player who has something to lose by leaving. */
export interface LeavePrompt {
  readonly title: string;
  readonly text: string;
  /** The label of the choice that gives it up. */
  readonly leave: string;
  /** It can be resumed from the home screen instead. */
  readonly keepable: boolean;
  /** The label of that choice, if "later" would promise too much. */
  readonly keep?: string;
  /** The text for a guest in a browser, if the seat is not held for long. */
  readonly guestText?: string;
}

/** Without a prompt, it asks nothing. */
export function LeaveButton({ leavePrompt }: { leavePrompt: LeavePrompt | undefined }): ReactNode {
  const isWebGuest = useIsWebGuest();
  if (!leavePrompt) {
    return (
      <IntentButton intent={{ type: 'leave' }} className="compact">
        {t('leave.button')}
      </IntentButton>
    );
  }

  // A guest's page keeps its seat whenever it is closed, and has no home screen to go to.
  const { guestText = t('guest.leave.text') } = leavePrompt;
  const forGuest = isWebGuest && { text: guestText, keepable: false };
  const { title, text, leave, keepable, keep } = { ...leavePrompt, ...forGuest };
  return (
    <ConfirmButton
      className="compact"
      question={{ title, text, cancel: t('leave.stay') }}
      choices={
        <>
          <IntentButton intent={{ type: 'leave' }} className="danger">
            {leave}
          </IntentButton>
          {keepable && (
            <IntentButton intent={{ type: 'pause' }} className="primary">
              <Bookmark /> {keep ?? t('leave.keep')}
            </IntentButton>
          )}
        </>
      }
    >
      {t('leave.button')}
    </ConfirmButton>
  );
}

/** The same question, when it is the window that closes. What cannot be kept ends by itself. */
export function ClosingDialog({ title, text, leave, keepable, keep }: LeavePrompt): ReactNode {
  const { send } = useActions();
  return (
    <Dialog
      title={title}
      text={text}
      cancel={t('leave.stay')}
      onCancel={() => {
        send({ type: 'close', choice: 'stay' });
      }}
    >
      <IntentButton
        intent={{ type: 'close', choice: keepable ? 'resign' : 'keep' }}
        className="danger"
      >
        {leave}
      </IntentButton>
      {keepable && (
        <IntentButton intent={{ type: 'close', choice: 'keep' }} className="primary">
          <Bookmark /> {keep ?? t('leave.keep')}
        </IntentButton>
      )}
    </Dialog>
  );
}
