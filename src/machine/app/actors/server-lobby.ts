import { fromCallback, type AnyEventObject } from 'xstate';
import type { LobbyView } from '../../api/view';
import type { Desk } from '../services';

export interface LobbyEvent {
  type: 'lobby.listed';
  lobby: LobbyView;
}

/** Keeps a server's lobby fresh, if the player has asked for one. */
export const browse = fromCallback<AnyEventObject, { desk: Desk; server?: string }>(
  ({ input: { desk, server }, sendBack }) => {
    if (server === undefined) return undefined;
    return desk.browse(server, (lobby) => {
      if (lobby.status === 'listed') rememberServer(desk, lobby.server);
      sendBack({ type: 'lobby.listed', lobby } satisfies LobbyEvent);
    });
  },
);

export function rememberServer(desk: Desk, server: string): void {
  if (desk.preferences().server !== server) desk.prefer({ server });
}
