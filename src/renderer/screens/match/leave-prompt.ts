import type { MatchView, Screen } from '../../../machine/api/view';
import type { LeavePrompt } from '../../play/leave-dialog';

const UNTOLD =
  'The link is down, so your opponent has not been told how the match ended. To tell them later, choose Resume on the home screen.';

const isCutOff = ({ link, opponent }: MatchView): boolean =>
  link.status === 'reconnecting' && !opponent.computer;

const hasBegun = ({ state }: MatchView): boolean => state !== 'Setup' && state !== 'Start';

function describeKeeping(screen: Screen): string {
  const keeping = 'If you keep the match, you can resume it from the home screen.';
  return screen.kind === 'match' && screen.opponent.computer
    ? `${keeping} The computer will wait.`
    : `${keeping} Your opponent may claim the win while you are away.`;
}

function describeChoice(screen: Screen): string {
  const keeping = describeKeeping(screen);
  if (screen.kind !== 'match' || !isCutOff(screen)) return keeping;
  const warning = hasBegun(screen)
    ? 'if you resign, your opponent is not told until you choose Resume on the home screen'
    : 'if you leave for good, your opponent is not told';
  return `The link is down: ${warning}. ${keeping}`;
}

export function leavePromptOf(match: MatchView): LeavePrompt | undefined {
  const { ending } = match;
  if (ending) {
    // Their reveal would show that they know the match is over.
    return isCutOff(match) && ending.recorded && !ending.enemyFleet
      ? { title: 'Leave before they know?', text: UNTOLD, leave: 'Leave anyway', keepable: false }
      : undefined;
  }
  const leave = hasBegun(match) ? 'Resign and leave' : 'Leave for good';
  return { title: 'Leave the match?', text: describeChoice(match), leave, keepable: true };
}

export const closingMatch = (screen: Screen): LeavePrompt => ({
  title: 'Close in mid-match?',
  text: describeChoice(screen),
  leave: 'Resign and close',
  keepable: true,
});
