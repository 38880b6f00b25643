import type { ReactNode } from 'react';
import type { RaceView } from '../../machine/race-view';
import { useActions } from '../actions';
import { AskingButton } from '../controls/asking-button';
import { Dialog } from '../controls/dialog';
import { IntentButton } from '../controls/intent-button';
import { isInTheRunning } from './placings';

const REFEREE_GOES = 'The referee runs in your app, so the race ends for everyone.';

const SEAT = {
  title: 'Leave the race?',
  text: 'It goes on without you. If you keep your seat, you can return from the home screen.',
  leave: 'Leave for good',
};

const PARTINGS = {
  alone: { title: 'Give up this round?', text: 'A race alone is not kept.', leave: 'Give up' },
  here: { title: 'End the race?', text: REFEREE_GOES, leave: 'End the race' },
  player: SEAT,
  server: SEAT,
};

export function LeaveButton({ race }: { race: RaceView }): ReactNode {
  const { referee, link } = race;
  if (link.status === 'closed' || (referee === 'alone' && !isInTheRunning(race))) {
    return (
      <IntentButton intent={{ type: 'leave' }} className="compact">
        Leave
      </IntentButton>
    );
  }

  const { title, text, leave } = PARTINGS[referee];
  return (
    <AskingButton
      className="compact"
      question={{ title, text, cancel: 'Stay' }}
      choices={
        <>
          <IntentButton intent={{ type: 'leave' }} className="danger">
            {leave}
          </IntentButton>
          {PARTINGS[referee] === SEAT && (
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

export function ClosingRaceDialog(): ReactNode {
  const { send } = useActions();
  return (
    <Dialog
      title="Close and end the race?"
      text={REFEREE_GOES}
      cancel="Stay"
      onCancel={() => {
        send({ type: 'close', choice: 'stay' });
      }}
    >
      <IntentButton intent={{ type: 'close', choice: 'keep' }} className="danger">
        End the race
      </IntentButton>
    </Dialog>
  );
}
