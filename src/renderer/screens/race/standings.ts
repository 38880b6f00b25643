import type { RaceView, RacerView } from '../../../machine/api/race-view';
import { t } from '../../text/language';

/** The player is in a round, and can still win it. */
export const canStillWin = ({ state }: RaceView): boolean =>
  state === 'Countdown' || state === 'Aiming' || state === 'Firing';

const hasRaced = ({ part }: RacerView): number => Number(part !== 'waiting');

/** Totals take the place of a round's figures once it is over, or the referee is out of reach. */
export const showsTotals = ({ running, link }: RaceView): boolean =>
  !running || link.status !== 'connected';

/** Best first: by total, then by wins, then by the latest round. */
export const sortStandings = (racers: readonly RacerView[]): RacerView[] =>
  [...racers].sort(
    (a, b) =>
      b.total - a.total ||
      (b.wins ?? 0) - (a.wins ?? 0) ||
      hasRaced(b) - hasRaced(a) ||
      b.hits - a.hits ||
      b.sunk - a.sunk ||
      a.shots - b.shots,
  );

/** What is worth saying beside a racer's name. */
export function tagsFor(racer: RacerView, { round, link }: RaceView): string[] {
  const { me, host, part, presence } = racer;
  const awaitsRound = part === 'waiting' && round > 0 && link.status !== 'closed';
  return [
    me && t('race.tag.you'),
    host && t('race.tag.host'),
    awaitsRound && t('race.tag.waiting'),
    (part === 'out' || part === 'won') && t(`race.tag.${part}`),
    presence !== 'here' && t(`race.tag.${presence}`),
  ].filter((tag) => tag !== false);
}
