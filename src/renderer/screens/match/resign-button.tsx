import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';

export function ResignButton(): ReactNode {
  return (
    <ConfirmButton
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
    </ConfirmButton>
  );
}
