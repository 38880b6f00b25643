import { fromCallback, type AnyEventObject } from 'xstate';
import type { Odds } from '../../../game/odds/odds';
import type { Sentence } from '../../../game/sentence';
import type { CoachView } from '../../api/match-view';
import type { LoggedShot, MatchView } from '../../api/view';
import type { OpenMatch } from '../services';

/** Odds, with the position that they are for. */
export interface CoachOdds {
  readonly position: string;
  readonly odds: Odds;
}

export type CoachEvent =
  { type: 'coach.advised'; coachOdds: CoachOdds } | { type: 'notice'; text: Sentence };

const myShots = ({ shots }: MatchView): LoggedShot[] => shots.filter(({ by }) => by === 'me');

/** Shots are only ever added, so in one session their count names a position in a match. */
const positionOf = (match: MatchView): string =>
  `${String(match.number)}/${String(myShots(match).length)}`;

export function coachView(
  match: MatchView,
  on: boolean,
  coachOdds?: CoachOdds,
): CoachView | undefined {
  if (!match.opponent.computer) return undefined;
  return { on, odds: on && coachOdds?.position === positionOf(match) ? coachOdds.odds : undefined };
}

/** Works out the odds after each of the player's shots, if they asked for a coach and may have one. */
export const coach = fromCallback<AnyEventObject, OpenMatch>(
  ({ input: { services, match: session }, sendBack }) => {
    if (!services.preferences().coach || !session.view()?.opponent.computer) return undefined;
    const report: (event: CoachEvent) => void = sendBack;
    let asked: string | undefined;
    let cancel: (() => void) | undefined;

    const follow = (): void => {
      const match = session.view();
      if (!match || positionOf(match) === asked) return;
      const position = (asked = positionOf(match));
      cancel?.();
      cancel = services.analysis.run(
        'odds',
        { rules: match.rules, shots: myShots(match) },
        (odds) => {
          if (odds.ok) report({ type: 'coach.advised', coachOdds: { position, odds: odds.value } });
          else report({ type: 'notice', text: odds });
        },
      );
    };
    follow();
    const unsubscribe = session.subscribe(follow);
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
