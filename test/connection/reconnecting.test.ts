import { describe, expect } from 'vitest';
import { eventually } from '../support/eventually';
import { QUICK_KEEP_ALIVE } from '../support/headless-app';
import { issueCertificate } from '../support/peer-certificate';
import { anyShots, test } from '../support/harness';

const UP = { link: { status: 'connected' } };
const DOWN = { link: { status: 'reconnecting' }, wait: { reason: 'away' } };

test.for(['silence', 'cut'])(
  'a link shows a %s on both sides, and carries a shot fired into it',
  async (failure, { harness }) => {
    const { host, guest, proxy } = await harness.duel({ keepAlive: QUICK_KEEP_ALIVE });
    proxy[failure]();
    host.fire('J1');
    guest.fire('J2');
    for (const window of [host, guest]) await window.shows(DOWN);
    await eventually(() => expect(proxy.refused).toBeGreaterThan(0));
    expect(guest.screen.shots).toHaveLength(4);

    proxy.restore();
    await host.shows({ ...UP, shots: anyShots(6) });
    await guest.shows({ ...UP, shots: [...anyShots(4), { cell: 90 }, { cell: 91 }] });
  },
);

describe.concurrent('a link', () => {
  test('loses no shot when it is cut again and again', async ({ harness }) => {
    const { host, guest, proxy } = await harness.duel();
    const cuts = new Set([6, 9, 12, 15]);
    guest.app.subscribe(({ screen }) => {
      if (!cuts.delete(screen.shots.length)) return;
      proxy.cut();
      proxy.restore();
    });
    const row = Array.from({ length: 8 }, (_, column) => `J${column + 1}`);
    for (const window of [host, guest]) window.fire(...row);
    const shots = [...anyShots(4), ...row.flatMap((_, i) => [{ cell: 90 + i }, { cell: 90 + i }])];
    for (const window of [host, guest]) await window.shows({ ...UP, shots });
    expect(cuts.size).toBeLessThan(4);
  });

  test('carries nothing readable', async ({ harness }) => {
    const { host, guest, proxy } = await harness.duel();
    const [first, second] = [harness.window(), harness.peer()];
    proxy.target = (await first.host()).port;
    await second.join(proxy.port);
    await first.shows({ state: 'Setup' });
    host.press('resign');
    await guest.shows({ ending: { verdict: 'verified' } });

    const carried = proxy.carried();
    expect(carried.length).toBeGreaterThan(10_000);
    const words = ['Admiral Ada', 'Bosun Bo', 'classic', 'LinkService', 'PRI * HTTP'];
    for (const secret of [...words, second.secret, second.nonce]) {
      expect(carried.includes(secret), String(secret)).toBe(false);
    }
  });

  test('follows a host to a new address, and remembers it', async ({ harness }) => {
    const { host, guest, proxy } = await harness.duel();
    await host.close();
    await guest.shows(DOWN);
    proxy.cut();
    const moved = harness.window({ directory: host.directory });
    await moved.resume();
    const { invite, port } = moved.screen.link.invitation;

    guest.press('redial', { address: 'not an address!' });
    await guest.warns(/address/i);
    guest.press('redial', {
      address: `battleship://127.0.0.1:${port}/${issueCertificate().fingerprint}`,
    });
    await guest.warns(/different host/);
    guest.press('redial', { address: invite });
    moved.fire('J1');
    await guest.shows({ ...UP, state: 'Attacking' });

    await guest.close();
    const reopened = harness.window({ directory: guest.directory });
    await reopened.resume();
    await reopened.shows({ ...UP, state: 'Attacking' });
  });

  test('keeps the address that worked when a new one is mistyped', async ({ harness }) => {
    const { guest, proxy } = await harness.duel();
    const address = `127.0.0.1:${await harness.closedPort()}`;
    const mistype = async () => {
      proxy.cut();
      await guest.shows(DOWN);
      guest.press('redial', { address });
      const error = expect.stringContaining(`Nobody is hosting at ${address}`);
      await guest.shows({ link: { address, error } });
    };
    await mistype();
    proxy.restore();
    await guest.shows({ link: { status: 'connected', address: proxy.address } });

    await mistype();
    guest.press('pause');
    await guest.resume();
    proxy.restore();
    await guest.shows(UP);
  });

  test.for(['directly', 'through a forwarded port'])(
    'says that the app of a host reached %s is closed or has moved',
    async (way, { harness }) => {
      const [host, guest] = [harness.window(), harness.window()];
      const { port } = await host.host();
      guest.join(way === 'directly' ? port : (await harness.proxy(port)).port);
      await guest.shows({ state: 'Setup' });
      await host.close();
      const error = expect.stringMatching(/closed, or its address has changed.*choose Resume/);
      await guest.shows({ link: { error } });
    },
  );

  test('comes back on another port if the old one was taken meanwhile', async ({ harness }) => {
    const { host, guest, proxy } = await harness.duel();
    await host.close();
    await harness.window({ port: proxy.target }).host();
    const moved = harness.window({ directory: host.directory });
    await moved.resume();
    expect(moved.screen.link.invitation.moved).toBe(true);
    await guest.shows({ link: { error: expect.stringMatching(/address has probably changed/) } });

    // The guest is no wiser for a second Resume, so the host is told again.
    moved.press('pause');
    await moved.resume();
    const { port, moved: isNews } = moved.screen.link.invitation;
    expect(isNews).toBe(true);
    guest.press('redial', { address: `127.0.0.1:${port}` });
    await guest.shows({ ...UP, shots: anyShots(4) });

    guest.press('pause');
    moved.press('pause');
    await moved.resume();
    expect(moved.screen.link.invitation.port).toBe(port);
    expect(moved.screen.link.invitation.moved).toBeUndefined();
  });

  test('tells a player who comes back that the opponent resigned meanwhile', async ({
    harness,
  }) => {
    const { host, guest } = await harness.duel();
    guest.press('pause');
    await host.shows(DOWN);
    host.press('resign');
    await guest.resume();
    await guest.shows({ ending: { result: 'win', reason: 'resigned', verdict: 'verified' } });
    await host.shows({ ending: { verdict: 'verified' }, score: { me: 0, opponent: 1 } });
  });
});
