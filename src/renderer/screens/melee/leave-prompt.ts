import { RETURN_SECONDS } from '../../../game/melee/times';
import type { MeleeView } from '../../../machine/api/melee-view';
import type { LeavePrompt } from '../../play/leave-dialog';
import { t } from '../../text/language';
import { isInLobby } from './players';

/** The player's own computers stop when their app does, and go on when it resumes. */
const hasOnlyOwnComputers = ({ players, members }: MeleeView): boolean =>
  players.every(
    ({ id, me, out }) =>
      me || out !== undefined || members.some((one) => one.id === id && one.removable),
  );

const asking = (title: string, melee: MeleeView): LeavePrompt => ({
  title,
  text: hasOnlyOwnComputers(melee)
    ? t('leave.melee.computers-wait')
    : t('leave.melee.text', { seconds: RETURN_SECONDS }),
  leave: t('leave.for-good'),
  keepable: true,
  keep: t('leave.melee.keep'),
  guestText: t('guest.melee.leave-text', { seconds: RETURN_SECONDS }),
});

export const leavePromptOf = (melee: MeleeView): LeavePrompt | undefined =>
  isInLobby(melee) || melee.ending ? undefined : asking(t('leave.melee.title'), melee);

export const closingMelee = (melee: MeleeView): LeavePrompt =>
  asking(t('leave.melee.closing-title'), melee);
