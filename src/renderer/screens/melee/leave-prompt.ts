import type { MeleeView } from '../../../machine/api/melee-view';
import type { LeavePrompt } from '../../play/leave-dialog';
import { t } from '../../text/language';
import { isInLobby } from './players';

const asking = (title: string): LeavePrompt => ({
  title,
  text: t('leave.melee.text'),
  leave: t('leave.for-good'),
  keepable: true,
  keep: t('leave.melee.keep'),
});

export const leavePromptOf = (melee: MeleeView): LeavePrompt | undefined =>
  isInLobby(melee) || melee.ending ? undefined : asking(t('leave.melee.title'));

export const closingMelee = (): LeavePrompt => asking(t('leave.melee.closing-title'));
