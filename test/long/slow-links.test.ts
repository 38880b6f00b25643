import { describe, expect } from 'vitest';
import { NetworkPath } from '../../bench/network/path';
import { expectVerifiedEnd, test } from '../support/harness';

// The delays are real, because gRPC's pings and the TLS handshake go by the real clock.

async function expectToPlay(host, guest, address: string, paths: NetworkPath[]) {
  guest.join(address);
  await guest.shows({ kind: 'joining', connecting: true, slow: true });
  for (const window of [host, guest]) {
    await window.shows({ state: 'Setup', link: { status: 'connected', slow: true } });
    window.press('ready');
    window.fire('A1', 'A2');
  }
  for (const window of [host, guest]) await window.shows({ shots: { length: 4 } });
  await expectVerifiedEnd({ host, guest });
  // One for each player who dialed: no attempt failed, and no link dropped.
  expect(paths.map(({ connections }) => connections)).toEqual(paths.map(() => 1));
}

describe.concurrent('two players join, play and are told that the link is slow', () => {
  test('at a round trip of 2,500 ms', async ({ harness }) => {
    const [host, guest] = [harness.window(), harness.window()];
    const path = harness.keep(await NetworkPath.to((await host.host()).port, 2500));
    await expectToPlay(host, guest, path.address, [path]);
  }, 120_000);

  test('through a server that is 1,500 ms from each', async ({ harness }) => {
    const { port } = await harness.relay();
    const paths = [await NetworkPath.to(port, 1500), await NetworkPath.to(port, 1500)];
    const [host, guest] = paths.map((path) => (harness.keep(path), harness.window()));
    const { code } = await host.hostInRoom(paths[0]);
    await expectToPlay(host, guest, `${paths[1].address}/${code}`, paths);
  }, 120_000);
});
