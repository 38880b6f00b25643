import { assertEvent } from 'xstate';
import { cleanName } from '../../../game/text';
import { base } from '../setup-actors';
import { rememberServer } from '../actors/server-lobby';

const { assign, createAction } = base;

/** Hosting and joining. */
export const harbourActions = {
  // Nearby
  keepNearby: assign(({ event }) => ('nearby' in event ? { nearby: event.nearby } : {})),
  keepVisibility: assign(({ event }) =>
    'visibility' in event ? { visibility: event.visibility } : {},
  ),
  clearDiscovery: assign({ nearby: undefined, visibility: undefined }),

  // Servers
  askLobby: assign(({ event }) => {
    assertEvent(event, 'browse');
    return { lobby: { server: event.server, status: 'loading' as const, games: [] } };
  }),
  keepLobby: assign(({ event }) => ({ lobby: 'lobby' in event ? event.lobby : undefined })),
  openRoom: createAction(({ context: { desk, table }, event, self }) => {
    assertEvent(event, 'open-room');
    // The name may have been changed since the table opened, because a lobby refused it.
    table?.player.rename(cleanName(desk.name(), 'Host'));
    const opened = table?.openRoom?.(event.server, event.listed);
    if (opened?.ok === false) self.send({ type: 'notice', text: opened.message, about: 'server' });
  }),
  // Only once it has answered, so that a slip does not replace an address that works.
  rememberRoomServer: createAction(({ context: { desk, table } }) => {
    const room = table?.invitation?.().room;
    if (room?.status === 'open') rememberServer(desk, room.server);
  }),
  leaveRoom: createAction(({ context }) => context.table?.leaveRoom?.()),
};
