import { assertEvent } from 'xstate';
import { sentence } from '../../../game/sentence';
import { actorSetup, showFailure } from '../setup-actors';
import { openMatchOf } from '../context';
import { MOVES } from '../../match/moves';
import { RACE_MOVES } from '../../race/moves';
import { matchOf, raceOf } from '../services';

const { assign, createAction, raise } = actorSetup;

/** In a game. */
export const playActions = {
  setTypedAddress: assign(({ event }) =>
    'address' in event ? { typedAddress: event.address } : {},
  ),
  deferInvite: raise({ type: 'notice', text: sentence('notice.invite-waiting') }),
  setHandle: assign(({ event }) => ({ handle: 'handle' in event ? event.handle : undefined })),
  rememberAddress: createAction(({ context: { services, handle } }) => {
    const seating = handle?.session.seating;
    const address = seating?.seat === 'host' ? undefined : seating?.address;
    if (address !== undefined) services.remember(address);
  }),
  raceMove: createAction(({ context, event, self }) => {
    assertEvent(event, RACE_MOVES);
    showFailure(self, raceOf(context.handle)?.move(event));
  }),
  setSolo: assign(({ event }) => ({ solo: 'solo' in event ? event.solo : undefined })),

  // In a match
  matchMove: createAction(({ context, event, self }) => {
    assertEvent(event, MOVES);
    showFailure(self, matchOf(context.handle)?.move(event));
  }),
  redial: createAction(({ context, event, self }) => {
    assertEvent(event, 'redial');
    showFailure(self, context.handle?.redial?.(event.address));
  }),
  keepWaiting: createAction(({ context }) => {
    openMatchOf(context).match.live.keepWaiting();
  }),
  sendAway: createAction(({ context }) => context.handle?.session.close({ code: 'sent-away' })),
  setCoachOdds: assign(({ event }) => ('coachOdds' in event ? { coachOdds: event.coachOdds } : {})),
  clearCoachOdds: assign({ coachOdds: undefined }),
  setHighlights: assign(({ event }) =>
    'highlights' in event ? { highlights: event.highlights } : {},
  ),
  clearHighlights: assign({ highlights: undefined }),
};
