import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { DEFAULT_PORT } from '../net/address/address';
import { openListener, type Listener } from '../net/link/listener';
import { sleep } from '../net/timing';
import { safetyCodeOf } from '../net/tls/certificate';
import { joinInfoFactory } from './join-info';
import type { SessionDeps } from './deps';

export interface OpenPort {
  readonly listener: Listener;
  readonly fingerprint: Hex;
  readonly safetyCode: string;
  readonly joinInfo: ReturnType<typeof joinInfoFactory>;
}

/** Opens this player's port to others, trying first the one that they had before. */
export function openPort(deps: SessionDeps, last?: number): Promise<Result<OpenPort>> {
  const wanted = deps.port === undefined ? [DEFAULT_PORT, 0] : [deps.port];
  return listenOn(deps, last === undefined ? wanted : [last, ...wanted]);
}

/** Listens on the first of the ports that can be had. With a series, only for its guest. */
export async function listenOn(
  deps: SessionDeps,
  ports: readonly number[],
  series?: Hex,
): Promise<Result<OpenPort>> {
  const identity = await deps.identity();
  if (!identity.ok) return identity;

  const { env, bind, timing } = deps;
  const listener = await deps.sharedPorts.listen({
    ports,
    series,
    open: (port) => openListener(identity.value, { ports: [port], bind }, timing),
    linger: () => sleep(env.clock, timing.lingerMs),
  });
  if (!listener.ok) return listener;

  const { fingerprint } = identity.value;
  const joinInfo = joinInfoFactory(listener.value.port, deps.bind, fingerprint);
  return succeed({
    listener: listener.value,
    fingerprint,
    safetyCode: safetyCodeOf(fingerprint),
    joinInfo,
  });
}
