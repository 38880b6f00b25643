import { sentence, type Sentence } from '../../../game/sentence';
import type { MatchView, Screen } from '../../../machine/api/view';
import type { LeavePrompt } from '../../play/leave-dialog';
import { t, toText } from '../../text/language';

const isCutOff = ({ link, opponent }: MatchView): boolean =>
  link.status === 'reconnecting' && !opponent.computer;

const hasBegun = ({ state }: MatchView): boolean => state !== 'Setup' && state !== 'Start';

/** Leaving closes a port that was open to the internet, and only Resume opens it again. */
function howTheyAreTold({ link: { invitation } }: MatchView): Sentence {
  const status = invitation?.internet?.status;
  const needsRouter = (status === 'open' || status === 'reopening') && !invitation?.room;
  return sentence(needsRouter ? 'leave.untold.by-resume' : 'leave.untold.by-itself');
}

function describeChoice(screen: Screen): string {
  const match = screen.kind === 'match' ? screen : undefined;
  const keeping = [
    sentence('leave.match.keeping'),
    sentence(
      match?.opponent.computer ? 'leave.match.computer-waits' : 'leave.match.opponent-may-claim',
    ),
  ];
  if (!match || !isCutOff(match)) return toText(keeping);
  const warning = hasBegun(match)
    ? [sentence('leave.match.resigning-untold'), howTheyAreTold(match)]
    : [sentence('leave.match.leaving-untold')];
  return toText([...warning, ...keeping]);
}

export function leavePromptOf(match: MatchView): LeavePrompt | undefined {
  const { ending } = match;
  if (ending) {
    // Their reveal would show that they know the match is over.
    return isCutOff(match) && ending.recorded && !ending.enemyFleet
      ? {
          title: t('leave.untold.title'),
          text: toText([sentence('leave.untold.text'), howTheyAreTold(match)]),
          leave: t('leave.untold.confirm'),
          keepable: false,
        }
      : undefined;
  }
  const leave = hasBegun(match) ? t('leave.match.resign') : t('leave.for-good');
  return { title: t('leave.match.title'), text: describeChoice(match), leave, keepable: true };
}

export const closingMatch = (screen: Screen): LeavePrompt => ({
  title: t('leave.match.closing-title'),
  text: describeChoice(screen),
  leave: t('leave.match.resign-and-close'),
  keepable: true,
});
