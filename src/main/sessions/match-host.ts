import { succeed, type Result } from '../../game/result';
import type { Handle } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import type { MatchSession } from '../../machine/match/mode';
import type { HostInfo } from '../../machine/protocol/handshake';
import { trackKnownPort } from './known-port';
import { openPort } from './open-port';
import { MappedPort } from './mapped-port';
import { matchRoom } from './match-room';
import type { SessionDeps } from './deps';

export async function openAsHost(
  deps: SessionDeps,
  seating: HostInfo,
  start: (network: Network) => MatchSession,
): Promise<Result<Handle<MatchSession>>> {
  const opened = await openPort(deps, seating.port);
  if (!opened.ok) return opened;

  const { listener, fingerprint, safetyCode, joinInfo } = opened.value;
  const { port, listen } = listener;
  const session = start({ listen });
  const hasMoved = trackKnownPort(session, port);

  const room = matchRoom(deps, opened.value, session);
  const internet = new MappedPort(deps, opened.value, session, {
    address: seating.publicAddress,
    store(publicAddress) {
      session.changeSeating({ ...(session.seating as HostInfo), publicAddress });
    },
  });

  return succeed({
    session,
    safetyCode: () => safetyCode,
    listing() {
      if (session.state) return undefined;
      const { name, rules } = session.seating as HostInfo;
      return { name, rules, port, fingerprint };
    },
    joinInfo: () => ({
      ...joinInfo(room.view(), internet.view()),
      ...(hasMoved() && { moved: true }),
    }),
    ...room.controls,
    internet,
    async close() {
      // The last frames may have to go through the room, or the router.
      await listener.close();
      room.close();
      await internet.close();
    },
  });
}
