import type { RaceView } from '../../../machine/api/race-view';
import type { LeavePrompt } from '../../play/leave-dialog';
import { t } from '../../text/language';
import { canStillWin } from './standings';

/** Leaving ends the race, since it runs in this app. */
const endingIt = (who: 'race-alone' | 'referee'): LeavePrompt => ({
  title: t(`leave.${who}.title`),
  text: t(`leave.${who}.text`),
  leave: t(`leave.${who}.confirm`),
  keepable: false,
});

export function leavePromptOf(race: RaceView): LeavePrompt | undefined {
  const { referee, link } = race;
  if (link.status === 'closed') return undefined;
  if (referee === 'alone') return canStillWin(race) ? endingIt('race-alone') : undefined;
  if (referee === 'here') return endingIt('referee');
  return {
    title: t('leave.race.title'),
    text: t('leave.race.text'),
    leave: t('leave.for-good'),
    keepable: true,
  };
}

export const closingRace = (): LeavePrompt => ({
  ...endingIt('referee'),
  title: t('leave.referee.closing-title'),
});
