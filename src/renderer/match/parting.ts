import type { MatchView, Screen } from '../../machine/view';
import type { Parting } from '../play/leaving';

function describeKeeping(screen: Screen): string {
  const keeping = 'If you keep the match, you can resume it from the home screen.';
  return screen.kind === 'match' && screen.opponent.computer
    ? `${keeping} The computer will wait.`
    : `${keeping} Your opponent may claim the win while you are away.`;
}

export function partingOf(match: MatchView): Parting | undefined {
  if (match.ending) return undefined;
  const begun = match.state !== 'Setup' && match.state !== 'Start';
  const leave = begun ? 'Resign and leave' : 'Leave for good';
  return { title: 'Leave the match?', text: describeKeeping(match), leave, keepable: true };
}

export const closingMatch = (screen: Screen): Parting => ({
  title: 'Close in mid-match?',
  text: describeKeeping(screen),
  leave: 'Resign and close',
  keepable: true,
});
