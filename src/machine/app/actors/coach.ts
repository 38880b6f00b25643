import { fromCallback, type AnyEventObject } from 'xstate';
import type { Odds } from '../../../game/odds/odds';
import type { Sentence } from '../../../game/sentence';
import type { CoachView } from '../../api/match-view';
import type { TwoPlayersView } from '../../api/two-players-view';
import type { LoggedShot, MatchView } from '../../api/view';
import type { MatchSession } from '../../match/mode';
import type { Seats } from '../../match/two-players';
import { twoPlayersOf } from '../../protocol/handshake';
import { matchOf, type RunningGame } from '../services';
import { analyseLatest } from './analyse-latest';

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

const oddsIn = (match: MatchView | undefined, coachOdds?: CoachOdds): Odds | undefined =>
  match && coachOdds?.position === positionOf(match) ? coachOdds.odds : undefined;

export function coachView(
  match: MatchView,
  on: boolean,
  coachOdds?: CoachOdds,
): CoachView | undefined {
  if (!match.opponent.computer) return undefined;
  return { on, odds: on ? oddsIn(match, coachOdds) : undefined };
}

export function headStartView(seats: Seats, coachOdds?: CoachOdds): TwoPlayersView['coach'] {
  const seat = twoPlayersOf(seats.host.seating)?.coached;
  return seat && { seat, odds: oddsIn(seats[seat].view(), coachOdds) };
}

/** The player who asked for a coach against the computer, or has it as a head start. */
function coachedIn({ services, handle }: RunningGame): MatchSession | undefined {
  const match = matchOf(handle);
  const headStart = match && twoPlayersOf(match.seating)?.coached;
  if (headStart) return handle.seats?.[headStart];
  return services.preferences().coach && match?.view()?.opponent.computer ? match : undefined;
}

/** Works out the odds after each of the coached player's shots, from their answers alone. */
export const coach = fromCallback<AnyEventObject, RunningGame>(({ input, sendBack }) => {
  const session = coachedIn(input);
  if (!session) return undefined;
  const report: (event: CoachEvent) => void = sendBack;

  return analyseLatest<MatchView>(session, {
    subject() {
      session.live.noteCoach();
      return session.view();
    },
    keyOf: positionOf,
    run(match) {
      const position = positionOf(match);
      const waters = { rules: match.rules, shots: myShots(match) };
      return input.services.analysis.run('odds', waters, (odds) => {
        if (odds.ok) report({ type: 'coach.advised', coachOdds: { position, odds: odds.value } });
        else report({ type: 'notice', text: odds });
      });
    },
  });
});
