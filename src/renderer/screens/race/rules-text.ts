import { RACE_RULES, pointsFor } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { formatSigned } from '../../text/format';
import { t } from '../../text/language';
import { describeFleet } from '../../text/rules';

/** From here down, a racer is warned of how many are left. */
export const FEW_MISSES = 5;

export function raceRules(
  race: Pick<RaceView, 'referee' | 'misses' | 'reloadMs'>,
): { heading: string; text: string }[] {
  const company = race.referee === 'alone' ? 'alone' : 'rivals';
  const points = { win: formatSigned(pointsFor(true)), loss: formatSigned(pointsFor(false)) };
  const rules = [
    {
      heading: t('race-rules.fleet.title'),
      text: t(`race-rules.fleet.${company}`, { fleet: describeFleet(RACE_RULES) }),
    },
    {
      heading: t('race-rules.reload.title'),
      text: t('race-rules.reload.text', { seconds: race.reloadMs / 1000 }),
    },
    {
      heading: t('race-rules.misses.title'),
      text: t(`race-rules.misses.${company}`, { misses: race.misses }),
    },
    { heading: t(`race-rules.winning.${company}`), text: t('race-rules.scoring', points) },
  ];
  if (company === 'alone') return rules;
  return [...rules, { heading: t('race-rules.chat.title'), text: t('race-rules.chat.text') }];
}
