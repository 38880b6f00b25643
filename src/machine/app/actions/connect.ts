import { assertEvent } from 'xstate';
import { cleanName } from '../../../game/text';
import { matchOf } from '../services';
import { actorSetup } from '../setup-actors';
import { rememberServer } from '../actors/server-lobby';

const { assign, createAction } = actorSetup;

/** Hosting and joining. */
export const connectActions = {
  enterRaceMenu: assign({ viaRaceMenu: true }),
  leaveRaceMenu: assign({ viaRaceMenu: false }),

  // Nearby
  setNearby: assign(({ event }) => ('nearby' in event ? { nearby: event.nearby } : {})),
  setVisibility: assign(({ event }) =>
    'visibility' in event ? { visibility: event.visibility } : {},
  ),
  clearDiscovery: assign({ nearby: undefined, visibility: undefined }),

  // Servers
  askLobby: assign(({ event }) => {
    assertEvent(event, 'browse');
    return { lobby: { server: event.server, status: 'loading' as const, games: [] } };
  }),
  setLobby: assign(({ event }) => ({ lobby: 'lobby' in event ? event.lobby : undefined })),
  openRoom: createAction(({ context: { services, handle }, event, self }) => {
    assertEvent(event, 'open-room');
    // The name may have been changed since hosting began, because a lobby refused it.
    const match = matchOf(handle);
    match?.changeSeatingIfUnsaved({ ...match.seating, name: cleanName(services.name(), 'Host') });
    const opened = handle?.openRoom?.(event.server, event.listed);
    if (opened?.ok === false) self.send({ type: 'notice', text: opened, about: 'server' });
  }),
  // Only once it has answered, so that a slip does not replace an address that works.
  rememberServer: createAction(({ context: { services, handle } }) => {
    const server = handle?.server?.();
    if (server !== undefined) rememberServer(services, server);
  }),
  leaveRoom: createAction(({ context }) => context.handle?.leaveRoom?.()),

  // The router
  openToInternet: createAction(({ context }) => context.handle?.internet?.open()),
  closeToInternet: createAction(({ context }) => context.handle?.internet?.leave()),

  // Browsers
  invitePhone: createAction(({ context }) => void context.handle?.web?.open()),
};
