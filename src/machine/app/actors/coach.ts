import { fromCallback, type AnyEventObject } from 'xstate';
import type { Odds } from '../../../game/odds/odds';
import type { CoachView } from '../../api/history-view';
import type { Player } from '../../match/session';
import type { LoggedShot, MatchView } from '../../api/view';
import type { Desk } from '../services';

/** Odds, with the position that they are for. */
export interface Advice {
  readonly position: string;
  readonly odds: Odds;
}

export type CoachEvent =
  { type: 'coach.advised'; advice: Advice } | { type: 'notice'; text: string };

const myShots = ({ shots }: MatchView): LoggedShot[] => shots.filter(({ by }) => by === 'me');

/** Shots are only ever added, so at one table their count names a position in a match. */
const positionOf = (match: MatchView): string =>
  `${String(match.number)}/${String(myShots(match).length)}`;

export function coachView(match: MatchView, on: boolean, advice?: Advice): CoachView | undefined {
  if (!match.opponent.computer) return undefined;
  return { on, odds: on && advice?.position === positionOf(match) ? advice.odds : undefined };
}

/** Works out the odds after each of the player's shots, if they asked for a coach and may have one. */
export const coach = fromCallback<AnyEventObject, { desk: Desk; player: Player }>(
  ({ input: { desk, player }, sendBack }) => {
    if (!desk.preferences().coach || !player.view()?.opponent.computer) return undefined;
    const report: (event: CoachEvent) => void = sendBack;
    let asked: string | undefined;
    let cancel: (() => void) | undefined;

    const follow = (): void => {
      const match = player.view();
      if (!match || positionOf(match) === asked) return;
      const position = (asked = positionOf(match));
      cancel?.();
      cancel = desk.analyst.run('odds', { rules: match.rules, shots: myShots(match) }, (odds) => {
        if (odds.ok) report({ type: 'coach.advised', advice: { position, odds: odds.value } });
        else report({ type: 'notice', text: odds.message });
      });
    };
    follow();
    const unsubscribe = player.subscribe(follow);
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
