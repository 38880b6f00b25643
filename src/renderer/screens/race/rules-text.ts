import { RACE_RULES, pointsFor } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { rulesInWords } from '../../text/rules';
import { plural, signed } from '../../text/format';

/** From here down, a racer is warned of how many are left. */
export const FEW_MISSES = 5;

export const countedMisses = (count: number): string =>
  `${String(count)} ${count === 1 ? 'miss' : 'misses'}`;

/** Each rule's text, by its heading. */
export function raceRules(
  race: Pick<RaceView, 'referee' | 'misses' | 'reloadMs'>,
): Record<string, string> {
  const { fleet, touching } = rulesInWords(RACE_RULES);
  const hidden = `The referee hides a classic fleet: ${fleet} ${touching}`;
  const reload = `After each shot you reload for ${plural(race.reloadMs / 1000, 'second')}.`;
  const limit = `After ${countedMisses(race.misses)}`;
  const [win, loss] = [signed(pointsFor(true)), signed(pointsFor(false))];
  const scoring = `A win scores ${win}, and anything else ${loss}.`;

  if (race.referee === 'alone') {
    return {
      'One hidden fleet': hidden,
      'No turns': reload,
      'Mind your misses': `${limit} the round is lost.`,
      'Sink it all to win': scoring,
    };
  }
  return {
    'One hidden fleet': `${hidden} Everyone fires at their own copy.`,
    'No turns': reload,
    'Mind your misses': `${limit} you are out, and watch.`,
    'First to sink it wins': scoring,
    'Chat goes to everyone': 'Write “@name: text” to reach one racer only.',
  };
}
