import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { DEFAULT_PORT } from '../net/address/address';
import { openListener, type Listener } from '../net/link/listener';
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
export async function openPort(deps: SessionDeps, last?: number): Promise<Result<OpenPort>> {
  const identity = await deps.identity();
  if (!identity.ok) return identity;

  const wanted = deps.port === undefined ? [DEFAULT_PORT, 0] : [deps.port];
  const ports = last === undefined ? wanted : [last, ...wanted];
  const listener = await openListener(identity.value, { ports, bind: deps.bind }, deps.timing);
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
