import type { RaceView } from '../../../machine/api/race-view';
import type { LeavePrompt } from '../../play/leave-dialog';
import { canStillWin } from './standings';

const SEAT: LeavePrompt = {
  title: 'Leave the race?',
  text: 'It goes on without you. If you keep your seat, you can resume it from the home screen.',
  leave: 'Leave for good',
  keepable: true,
};

const PARTINGS: Readonly<Record<RaceView['referee'], LeavePrompt>> = {
  alone: {
    title: 'Give up this round?',
    text: 'A race alone is not kept.',
    leave: 'Give up',
    keepable: false,
  },
  here: {
    title: 'End the race?',
    text: 'The referee runs in your app, so the race ends for everyone.',
    leave: 'End the race',
    keepable: false,
  },
  player: SEAT,
  server: SEAT,
};

export function leavePromptOf(race: RaceView): LeavePrompt | undefined {
  const { referee, link } = race;
  const over = link.status === 'closed' || (referee === 'alone' && !canStillWin(race));
  return over ? undefined : PARTINGS[referee];
}

export const CLOSING_RACE: LeavePrompt = { ...PARTINGS.here, title: 'Close and end the race?' };
