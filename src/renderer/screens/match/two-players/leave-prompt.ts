import { sentence } from '../../../../game/sentence';
import type { LeavePrompt } from '../../../play/leave-dialog';
import { t, toText } from '../../../text/language';

export const leavingTwoPlayers = (): LeavePrompt => ({
  title: t('leave.match.title'),
  text: toText([sentence('leave.match.keeping'), sentence('two-players.leave.text')]),
  leave: t('two-players.leave.confirm'),
  keepable: true,
});

export const closingTwoPlayers = (): LeavePrompt => ({
  ...leavingTwoPlayers(),
  title: t('leave.match.closing-title'),
});
