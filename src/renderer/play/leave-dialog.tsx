import type { ReactNode } from 'react';
import { useActions } from '../store/use-actions';
import { AskingButton } from '../ui/confirm-button';
import { Dialog } from '../ui/dialog';
import { IntentButton } from '../ui/intent-button';

/** The question for a player who has something to lose by leaving. */
export interface Parting {
  readonly title: string;
  readonly text: string;
  /** The label of the choice that gives it up. */
  readonly leave: string;
  /** It can be resumed from the home screen instead. */
  readonly keepable: boolean;
}

/** Without a `parting` it asks nothing. */
export function LeaveButton({ parting }: { parting: Parting | undefined }): ReactNode {
  if (!parting) {
    return (
      <IntentButton intent={{ type: 'leave' }} className="compact">
        Leave
      </IntentButton>
    );
  }

  const { title, text, leave, keepable } = parting;
  return (
    <AskingButton
      className="compact"
      question={{ title, text, cancel: 'Stay' }}
      choices={
        <>
          <IntentButton intent={{ type: 'leave' }} className="danger">
            {leave}
          </IntentButton>
          {keepable && (
            <IntentButton intent={{ type: 'pause' }} className="primary">
              Keep for later
            </IntentButton>
          )}
        </>
      }
    >
      Leave
    </AskingButton>
  );
}

/** The same question, when it is the window that closes. What cannot be kept ends by itself. */
export function ClosingDialog({ title, text, leave, keepable }: Parting): ReactNode {
  const { send } = useActions();
  return (
    <Dialog
      title={title}
      text={text}
      cancel="Stay"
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
          Keep for later
        </IntentButton>
      )}
    </Dialog>
  );
}
