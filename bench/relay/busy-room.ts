import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { inEnglish } from '../../locales/english';
import { describeLinkError, type LinkError } from '../../src/machine/protocol/link-error';
import { createConnector } from '../../src/main/net/tls/resolve-and-connect';
import { LOOPBACK } from '../../src/main/net/address/bind';
import { RELAY } from '../../src/main/net/grpc/load-proto';
import { OUR_VERSIONS as versions } from '../../src/main/net/relay/frame';
import { RelayConnection } from '../../src/main/net/relay/connection';
import { DEFAULT_TIMING } from '../../src/main/net/timing';

/** A shot or an answer, in its envelope, its HTTP/2 frame and the players' own TLS. */
const SHOT_BYTES = 80;

function unlessRefused<Outcome extends object>(outcome: Outcome): Exclude<Outcome, LinkError> {
  if ('code' in outcome)
    throw new Error(inEnglish(describeLinkError(outcome as LinkError, 'the server')));
  return outcome as Exclude<Outcome, LinkError>;
}

/** A host and a guest, each on the app's own connection, pings included. Gives the guest's end. */
export async function openRoom(port: number, signal: AbortSignal): Promise<Duplex> {
  const deps = { connect: createConnector({ timing: DEFAULT_TIMING }), timing: DEFAULT_TIMING };
  const [at, attempt] = [
    { host: LOOPBACK, port },
    { signal, progressed: () => undefined },
  ];
  const host = unlessRefused(await RelayConnection.connect(deps, at, attempt));
  const guest = unlessRefused(await RelayConnection.connect(deps, at, attempt));

  const open = { versions, code: '', ticket: '' };
  const { call, reply } = unlessRefused(await host.start(RELAY.HoldRoom, { open }, signal));
  const enter = { versions, code: reply.opened?.code ?? '', pass: '' };
  const entering = guest.tunnel({ enter }, signal);
  const { knock } = (await Promise.race([call.next(), entering.then(() => undefined)])) ?? {};
  if (knock) {
    const answering = unlessRefused(await host.tunnel({ admit: knock }, signal));
    answering.pipe(answering);
  }
  return unlessRefused(await entering);
}

/** Sends a shot's worth to the host. Gives the milliseconds until it is back, if it comes whole. */
export async function exchange(guest: Duplex, patienceMs: number): Promise<number | undefined> {
  const shot = randomBytes(SHOT_BYTES);
  const signal = AbortSignal.timeout(patienceMs);
  const started = performance.now();
  guest.write(shot);
  const [answer] = (await once(guest, 'data', { signal }).catch(() => [])) as [Buffer?];
  return answer?.equals(shot) ? performance.now() - started : undefined;
}
