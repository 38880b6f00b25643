import { assertEvent } from 'xstate';
import { SEATS } from '../../../game/turn';
import { placerOf } from '../../match/two-players';
import { actorSetup, showFailure } from '../setup-actors';

const { createAction } = actorSetup;

/** With two players at this computer, each move goes to the session of whoever makes it. */
export const twoPlayersActions = {
  rememberPlayers: createAction(({ context, event, self }) => {
    assertEvent(event, 'play-two-players');
    showFailure(self, context.services.updatePreferences({ twoPlayers: event.players }));
  }),
  // Unlike a lone player's, this fleet is not kept as the last one used: the other could pick it.
  movePlacer: createAction(({ context: { handle }, event, self }) => {
    assertEvent(event, ['move', 'turn', 'random', 'ready']);
    const placer = handle?.seats && placerOf(handle.seats);
    showFailure(self, placer && handle.seats[placer].move(event));
  }),
  fireAs: createAction(({ context: { handle }, event, self }) => {
    assertEvent(event, 'fire-as');
    const fired = handle?.seats?.[event.seat].move({ type: 'fire', cell: event.cell });
    // Only the second click of a double click comes out of turn.
    if (fired?.ok === false && fired.code !== 'move.not-your-turn') showFailure(self, fired);
  }),
  resignAs: createAction(({ context: { handle }, event, self }) => {
    assertEvent(event, 'resign-as');
    showFailure(self, handle?.seats?.[event.seat].move({ type: 'resign' }));
  }),
  // If both leave a live match at once, both have resigned, and nobody wins.
  moveBothSeats: createAction(({ context: { handle }, event, self }) => {
    assertEvent(event, ['rematch', 'leave']);
    for (const seat of SEATS) showFailure(self, handle?.seats?.[seat].move(event));
  }),
};
