import type { AppServices } from '../../machine/app/services';
import { formatServer, parseServer } from '../net/address/address';
import type { DialDeps } from '../net/tls/resolve-and-connect';

/** gRPC is slow to load, so it waits until a lobby is asked for. */
export function lobbyBrowser(deps: DialDeps): AppServices['browse'] {
  return (typed, report) => {
    const address = parseServer(typed);
    const ended = new AbortController();
    if (address.ok) {
      const server = formatServer(address.value);
      void import('../net/relay/lobby').then(({ watchLobby }) =>
        watchLobby(deps, address.value, ended.signal, (lobby) => {
          if (!ended.signal.aborted) report({ ...lobby, server });
        }),
      );
    } else report({ server: typed, status: 'failed', error: address, games: [] });
    return () => {
      ended.abort();
    };
  };
}
