import type { RaceView, RacerView } from '../../../machine/api/race-view';

/** The player is in a round, and can still win it. */
export const canStillWin = ({ state }: RaceView): boolean =>
  state === 'Countdown' || state === 'Aiming' || state === 'Firing';

const hasRaced = ({ part }: RacerView): number => Number(part !== 'waiting');

/** Best first, by the latest round. Those who sat it out come last. */
export const sortStandings = (racers: readonly RacerView[]): RacerView[] =>
  [...racers].sort(
    (a, b) => hasRaced(b) - hasRaced(a) || b.hits - a.hits || b.sunk - a.sunk || a.shots - b.shots,
  );

const PARTS: Partial<Record<RacerView['part'], string>> = {
  waiting: 'next round',
  out: 'out',
  won: 'won',
};

/** What is worth saying beside a racer's name. */
export function tagsFor(racer: RacerView, { round }: Pick<RaceView, 'round'>): string[] {
  const { me, host, part, presence } = racer;
  return [
    me && 'you',
    host && 'host',
    round > 0 && PARTS[part],
    presence !== 'here' && presence,
  ].filter((remark) => typeof remark === 'string');
}
