import type { Waters } from '../../../../game/shots';
import { otherSeat, type Seat } from '../../../../game/turn';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';

export const watersFiredAtBy = (
  seat: Seat,
  { rules, shots }: Pick<TwoPlayersView, 'rules' | 'shots'>,
): Waters => ({ rules, shots: shots.filter(({ by }) => by === seat) });

/** The values of a sentence about one player, who is by default the one whose turn it is. */
export const namesFor = (match: TwoPlayersView, seat = match.turn) => ({
  player: match.names[seat],
  opponent: match.names[otherSeat(seat)],
});
