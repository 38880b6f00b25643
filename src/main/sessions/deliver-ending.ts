import { owesReveal } from '../../machine/app/saved-games';
import type { Handle } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import { matchMode, type MatchSession } from '../../machine/match/mode';
import { termsOf, type HostInfo } from '../../machine/protocol/handshake';
import { Session } from '../../machine/session/session';
import type { SessionDeps } from './deps';
import { openAsGuest } from './guest';
import { matchRoom } from './match-room';
import { listenOn } from './open-port';
import { linkTo } from './web-invite';

/** A host waits where its guest last found it. Nothing is announced. */
async function awaitGuest(
  deps: SessionDeps,
  seating: HostInfo,
  start: (network: Network) => MatchSession,
): Promise<Handle<MatchSession> | undefined> {
  // Against the computer there is no port, and nobody to tell.
  if (seating.port === undefined) return undefined;
  // The router's mapping ended with the game, and only the player's Resume asks for it again.
  if (seating.publicAddress && !seating.server) return undefined;
  // A room or a gateway can lead to any port.
  const ports = (seating.server ?? seating.web) ? [seating.port, 0] : [seating.port];
  const opened = await listenOn(deps, ports, termsOf(seating)?.series);
  if (!opened.ok) return undefined;

  const { listener } = opened.value;
  const { web } = seating;
  const link =
    web && (await deps.webPorts?.open(linkTo(deps, opened.value, web.token), [web.port], deps));
  const session = start({ listen: listener.listen });
  const room = matchRoom(deps, opened.value, session);
  return {
    session,
    async close() {
      await listener.close();
      room.close();
      if (link?.ok) await link.value.close();
    },
  };
}

/**
 * Resumes a saved game with no screen, until its opponent has heard how it ended or
 * the signal aborts. Then it lets go of the journal, and removes it if the series is over.
 */
export async function deliverEnding(
  deps: SessionDeps,
  id: string,
  stopped: AbortSignal,
): Promise<void> {
  const seat = deps.journals.open(id, 'match');
  if (!seat.ok || !seat.value.past || !owesReveal(seat.value.past)) return;

  const { env, saveRecord } = deps;
  const { seating, journal } = seat.value;
  const start = (network: Network): MatchSession =>
    new Session(matchMode, { ...seat.value, env, network }, { saveRecord });
  const handle =
    seating.seat === 'guest' ? openAsGuest(deps, start) : await awaitGuest(deps, seating, start);
  if (!handle) return;

  const { session } = handle;
  stopped.addEventListener('abort', session.refresh);
  const isOver = () => stopped.aborted || session.live.isSettled || session.linkState.closed;
  await session.waitUntil(isOver);
  if (!stopped.aborted) await session.flush();
  const { isFinished } = session.live;
  session.close();
  await handle.close();
  journal.close();
  // Whoever stopped it may be about to open the journal.
  if (isFinished && !stopped.aborted) deps.journals.remove(id);
}
