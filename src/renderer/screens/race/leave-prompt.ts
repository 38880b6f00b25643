import { EMPTY_RACE_MS } from '../../../game/race';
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

const seconds = EMPTY_RACE_MS / 1000;

const asLastRacer = (): LeavePrompt => ({
  title: t('leave.last-racer.title'),
  text: t('leave.last-racer.text', { seconds }),
  leave: t('leave.for-good'),
  keepable: true,
  keep: t('leave.last-racer.keep', { seconds }),
});

export function leavePromptOf(race: RaceView): LeavePrompt | undefined {
  const { referee, link } = race;
  if (link.status === 'closed') return undefined;
  if (referee === 'alone') return canStillWin(race) ? endingIt('race-alone') : undefined;
  if (referee === 'here') return endingIt('referee');
  const hasCompany = race.racers.some(({ me, presence }) => !me && presence === 'here');
  if (referee === 'server' && !hasCompany) return asLastRacer();
  return {
    title: t('leave.race.title'),
    text: referee === 'server' ? t('leave.server-race.text', { seconds }) : t('leave.race.text'),
    leave: t('leave.for-good'),
    keepable: true,
  };
}

export const closingRace = ({ referee }: RaceView): LeavePrompt =>
  referee === 'server'
    ? { ...asLastRacer(), title: t('leave.last-racer.closing-title') }
    : { ...endingIt('referee'), title: t('leave.referee.closing-title') };
