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
import { WebInvite } from './web-invite';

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
  const web = new WebInvite(deps, opened.value, session, {
    address: seating.web,
    store(address) {
      session.changeSeating({ ...(session.seating as HostInfo), web: address });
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
      ...joinInfo(room.view(), internet.view(), web.view()),
      ...(hasMoved() && { moved: true }),
    }),
    ...room.controls,
    internet,
    web,
    async close() {
      // The last frames may have to go through the room, the gateway or the router.
      await listener.close();
      room.close();
      await Promise.all([web.close(), internet.close()]);
    },
  });
}
