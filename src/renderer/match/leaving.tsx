import type { ReactNode } from 'react';
import type { MatchView, Screen } from '../../machine/view';
import { useActions } from '../actions';
import { AskingButton } from '../controls/asking-button';
import { Dialog } from '../controls/dialog';
import { IntentButton } from '../controls/intent-button';

function describeKeeping(screen: Screen): string {
  const keeping = 'If you keep the match, you can resume it from the home screen.';
  return screen.kind === 'match' && screen.opponent.computer
    ? `${keeping} The computer will wait.`
    : `${keeping} Your opponent may claim the win while you are away.`;
}

export function ResignButton(): ReactNode {
  return (
    <AskingButton
      className="compact"
      question={{
        title: 'Give up this match?',
        text: 'Your opponent wins and both fleets are revealed. You can still play a rematch.',
        cancel: 'Play on',
      }}
      choices={
        <IntentButton intent={{ type: 'resign' }} className="danger">
          Yes, resign
        </IntentButton>
      }
    >
      Resign
    </AskingButton>
  );
}

export function LeaveButton({ match }: { match: MatchView }): ReactNode {
  const begun = match.state !== 'Setup' && match.state !== 'Start';
  return (
    <AskingButton
      className="compact"
      question={{ title: 'Leave the match?', text: describeKeeping(match), cancel: 'Stay' }}
      choices={
        <>
          <IntentButton intent={{ type: 'leave' }} className="danger">
            {begun ? 'Resign and leave' : 'Leave for good'}
          </IntentButton>
          <IntentButton intent={{ type: 'pause' }} className="primary">
            Keep for later
          </IntentButton>
        </>
      }
    >
      Leave
    </AskingButton>
  );
}

export function ClosingDialog({ screen }: { screen: Screen }): ReactNode {
  const { send } = useActions();
  return (
    <Dialog
      title="Close in mid-match?"
      text={describeKeeping(screen)}
      cancel="Stay"
      onCancel={() => {
        send({ type: 'close', choice: 'stay' });
      }}
    >
      <IntentButton intent={{ type: 'close', choice: 'resign' }} className="danger">
        Resign and close
      </IntentButton>
      <IntentButton intent={{ type: 'close', choice: 'keep' }} className="primary">
        Keep for later
      </IntentButton>
    </Dialog>
  );
}
