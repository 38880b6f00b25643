import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openJournals } from '../../src/main/store/journal/journals';
import { SEATS, test } from '../support/harness';

const TOLD = { ending: { result: 'win', verdict: 'verified', opponentLeft: true } };
const TRYING = { kind: 'home', saved: [{ over: true, untold: true, delivering: true }] };

/** A duel that one seat has left while its link was down, as it still is. */
async function leftUnheard(harness, seat: string) {
  const { host, guest, proxy } = await harness.duel();
  const [leaver, other] = seat === 'host' ? [host, guest] : [guest, host];
  proxy.cut();
  await leaver.shows({ link: { status: 'reconnecting' } });
  const port = leaver.screen.link.invitation?.port;
  leaver.press('leave');
  await leaver.shows(TRYING);
  return { leaver, other, proxy, port };
}

test.for(SEATS)(
  'a %s who leaves while the link is down tells the other unasked, even after a restart',
  async (seat, { harness }) => {
    const { leaver, other, proxy } = await leftUnheard(harness, seat);
    await leaver.close();
    proxy.restore();
    expect(other.screen.ending).toBeUndefined();

    const back = harness.window({ directory: leaver.directory });
    await other.shows(TOLD);
    await back.shows({ kind: 'home', saved: [] });
    back.press('open-history');
    await back.shows({ records: [{ result: 'lose', verdict: 'verified' }] });
  },
);

test('a host tells its last guest while it plays another on the same port', async ({ harness }) => {
  const { leaver, other, proxy, port } = await leftUnheard(harness, 'host');
  await leaver.close();
  const host = harness.window({ directory: leaver.directory, port });
  const newcomer = harness.window();
  newcomer.join((await host.host()).port);
  await newcomer.shows({ state: 'Setup' });

  proxy.restore();
  await other.shows(TOLD);
  for (const window of [host, newcomer]) window.press('ready');
  await host.shows({ state: 'Attacking', link: { status: 'connected' } });
});

test('a host in a room opens it again to tell its guest', async ({ harness }) => {
  const relay = await harness.relay();
  const { host, guest } = await harness.duelInRoom(relay);
  await relay.close();
  await host.shows({ link: { status: 'reconnecting' } });
  host.press('leave');
  await host.shows(TRYING);

  await relay.start();
  await guest.shows(TOLD);
  await host.shows({ kind: 'home', saved: [] });
  await relay.shows({ rooms: 0 });
});

test('Resume takes over from a delivery, which otherwise goes on for as long as the app is open', async ({
  harness,
}) => {
  const { leaver, other, proxy, port } = await leftUnheard(harness, 'host');
  await leaver.resume();
  await leaver.shows({ ending: { result: 'lose' }, link: { invitation: { port } } });
  leaver.press('leave');
  await leaver.shows(TRYING);
  leaver.clock.skip(24 * 60 * 60 * 1000);

  proxy.restore();
  await other.shows(TOLD);
});

test('a host whose guest came through the router waits for Resume', async ({ harness }) => {
  const { leaver } = await leftUnheard(harness, 'host');
  const [{ id }] = leaver.screen.saved;
  await leaver.close();
  const { journal, seating } = openJournals(leaver.directory).open(id, 'match').value;
  const publicAddress = { host: '127.0.0.1', port: seating.port };
  journal.append({ type: 'seat', at: Date.now(), seating: { ...seating, publicAddress } });
  journal.close();

  const back = harness.window({ directory: leaver.directory });
  await back.shows({ saved: [{ untold: true, delivering: false }] });
});

test('a game that is discarded in mid-delivery stays discarded', async ({ harness }) => {
  const { leaver } = await leftUnheard(harness, 'guest');
  leaver.press('discard', { id: leaver.screen.saved[0].id });
  await leaver.close();
  expect(readdirSync(join(leaver.directory, 'series'))).toEqual([]);
});
