import { expect } from 'vitest';
import { Referee } from '../../src/machine/referee/referee';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { openListener } from '../../src/main/net/link/listener';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { eventually } from './eventually';
import { PeerLink } from './peer-link';
import { riggedEnvironment } from './race';

export async function refereeOnPort(harness) {
  const { env, waters } = riggedEnvironment();
  const where = { ports: [0], bind: '127.0.0.1' };
  const listener = harness.keep(
    (await openListener(await createIdentity(), where, DEFAULT_TIMING)).value,
  );
  const referee = harness.keep(new Referee(env, { misses: 40, reloadMs: 20 }));
  referee.listen(listener.listen);
  return { referee, port: listener.port, ...waters(1) };
}

/** An independent peer that greets as a racer, or with `rules` of 'race' as a referee. */
export const racingPeer = (harness, rules: unknown = ['race']) =>
  harness.keep(Object.assign(new PeerLink(), { greeting: { rules } }));

/** Waits for the `count`th race message of one kind. */
export const heardBy = (peer, kind: string, count = 1) =>
  eventually(() => {
    const message = peer.inbox.flatMap(({ race }) => race?.[kind] ?? [])[count - 1];
    expect(message, `${kind} ${count}`).toBeDefined();
    return message;
  });
