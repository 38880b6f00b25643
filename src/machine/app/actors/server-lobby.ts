import { fromCallback, type AnyEventObject } from 'xstate';
import type { LobbyView } from '../../api/view';
import type { AppServices } from '../services';

export interface LobbyEvent {
  type: 'lobby.listed';
  lobby: LobbyView;
}

/** Keeps a server's lobby fresh, if the player has asked for one. */
export const browseLobby = fromCallback<AnyEventObject, { services: AppServices; server?: string }>(
  ({ input: { services, server }, sendBack }) => {
    if (server === undefined) return undefined;
    return services.browse(server, (lobby) => {
      if (lobby.status === 'listed') rememberServer(services, lobby.server);
      sendBack({ type: 'lobby.listed', lobby } satisfies LobbyEvent);
    });
  },
);

export function rememberServer(services: AppServices, server: string): void {
  if (services.preferences().server !== server) services.updatePreferences({ server });
}
