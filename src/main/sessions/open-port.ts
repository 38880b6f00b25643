import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { DEFAULT_PORT } from '../net/address/address';
import { openListener, type Listener } from '../net/link/listener';
import { inviter } from './join-info';
import type { Surroundings } from './deps';

export interface OpenPort {
  readonly listener: Listener;
  readonly fingerprint: Hex;
  readonly invite: ReturnType<typeof inviter>;
}

/** Opens this player's port to others, trying first the one that they had before. */
export async function openPort(around: Surroundings, last?: number): Promise<Result<OpenPort>> {
  const identity = await around.identity();
  if (!identity.ok) return identity;

  const wanted = around.port === undefined ? [DEFAULT_PORT, 0] : [around.port];
  const ports = last === undefined ? wanted : [last, ...wanted];
  const listener = await openListener(identity.value, { ports, bind: around.bind });
  if (!listener.ok) return listener;

  const { fingerprint } = identity.value;
  const invite = inviter(listener.value.port, around.bind, fingerprint);
  return succeed({ listener: listener.value, fingerprint, invite });
}
