import type { MatchSession } from '../../machine/match/mode';
import type { HostInfo } from '../../machine/protocol/handshake';

/**
 * Keeps in a host's seating the port that its guest knows. Another is stored only once the guest
 * has connected, so that until then every Resume tries the known one first. The returned function
 * says whether the host is on a port that the guest has yet to find.
 */
export function trackKnownPort(session: MatchSession, port: number): () => boolean {
  const hasMoved = (): boolean => (session.seating as HostInfo).port !== port;
  const store = (): void => {
    if (hasMoved() && (!session.state || session.linkState.connected)) {
      session.changeSeating({ ...(session.seating as HostInfo), port });
    }
  };
  store();
  session.subscribe(store);
  return hasMoved;
}
