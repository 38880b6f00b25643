import type { RaceView, RacerView } from '../../../machine/api/race-view';
import { t } from '../../text/language';

/** The player is in a round, and can still win it. */
export const canStillWin = ({ state }: RaceView): boolean =>
  state === 'Countdown' || state === 'Aiming' || state === 'Firing';

const hasRaced = ({ part }: RacerView): number => Number(part !== 'waiting');

/** Best first, by the latest round. Those who sat it out come last. */
export const sortStandings = (racers: readonly RacerView[]): RacerView[] =>
  [...racers].sort(
    (a, b) => hasRaced(b) - hasRaced(a) || b.hits - a.hits || b.sunk - a.sunk || a.shots - b.shots,
  );

/** What is worth saying beside a racer's name. */
export function tagsFor(racer: RacerView, { round }: Pick<RaceView, 'round'>): string[] {
  const { me, host, part, presence } = racer;
  return [
    me && t('race.tag.you'),
    host && t('race.tag.host'),
    round > 0 && part !== 'racing' && part !== 'lost' && t(`race.tag.${part}`),
    presence !== 'here' && t(`race.tag.${presence}`),
  ].filter((tag) => tag !== false);
}
