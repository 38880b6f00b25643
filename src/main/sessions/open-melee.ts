import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { Handle, MeleeRequest } from '../../machine/app/services';
import { memoryNetwork } from '../../machine/link/in-memory';
import { meleeMode, type MeleeSession } from '../../machine/melee/mode';
import type { Dial, Listen } from '../../machine/protocol/frame';
import { newMember, type MemberInfo } from '../../machine/protocol/melee-handshake';
import { Session } from '../../machine/session/session';
import { parseRoute, serverOf } from '../net/address/address';
import { newJournalId, type Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { withJournal } from './handle';
import { MeleeComputers } from './melee-computers';
import { openAsMember } from './melee-member';
import { openPort } from './open-port';

/** Whoever comes by a room takes one too, so that the others can reach them whoever leaves. */
function newJoiner({ env }: SessionDeps, name: string, typed: string): Result<MemberInfo> {
  const route = parseRoute(typed);
  if (!route.ok) return route;
  const address = serverOf(route.value.address);
  const server = address === undefined ? undefined : { address, listed: false };
  return succeed({ ...newMember(env, name, route.value), server });
}

function takeSeat(deps: SessionDeps, request: MeleeRequest, name: string): Result<Seat<'melee'>> {
  if (request.kind === 'resume') return deps.journals.open(request.id, 'melee');
  const seating =
    request.kind === 'join'
      ? newJoiner(deps, name, request.address)
      : succeed({ ...newMember(deps.env, name), server: request.server });
  if (!seating.ok) return seating;
  const id = newJournalId();
  return succeed({ mode: 'melee', id, seating: seating.value, journal: deps.journals.create(id) });
}

const listenToBoth =
  (one: Listen, other: Listen): Listen =>
  (accept) => {
    const stops = [one(accept), other(accept)];
    return () => {
      for (const stop of stops) stop();
    };
  };

/** A computer reaches its owner alone, who greets it as it would anyone at its port. */
const dialOwner =
  (dial: Dial, fingerprint: Hex): Dial =>
  (route, dialed) =>
    dial(route, {
      ...dialed,
      connected(connection) {
        dialed.connected(connection, fingerprint);
      },
    });

/** Opens a seat in a melee, new or saved, for a window or a bot. */
export async function openMelee(
  deps: SessionDeps,
  request: MeleeRequest,
  name: string,
): Promise<Result<Handle<MeleeSession>>> {
  const taken = takeSeat(deps, request, cleanName(name, 'Player'));
  if (!taken.ok) return taken;
  const seat = taken.value;
  const opened = await openPort(deps, seat.seating.port);
  if (!opened.ok) return opened;

  const { env, saveRecord } = deps;
  const { listener, fingerprint } = opened.value;
  const options = { saveRecord, wanted: request.kind === 'melee' ? request.wanted : undefined };
  const memory = memoryNetwork(env.clock);
  const member = openAsMember(deps, opened.value, seat.seating, ({ listen, ...rest }) => {
    const network = { ...rest, listen: listenToBoth(listen, memory.listen) };
    return new Session(meleeMode, { ...seat, env, network }, options);
  });
  const { session } = member;
  const { port } = listener;
  if (session.seating.port !== port) session.changeSeating({ ...session.seating, port });

  const computers = new MeleeComputers(deps, session, seat.id, dialOwner(memory.dial, fingerprint));
  computers.resume();
  const handle = withJournal(deps, seat, member);
  return succeed({
    ...handle,
    addComputer: (level) => computers.add(level),
    removeComputer: (id) => computers.remove(id),
    computers: () => computers.keys,
    async close() {
      // What they say last goes by way of their owner.
      await computers.close();
      await handle.close();
    },
  });
}
