import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { PEER_CELLS } from '../support/peer';
import { SEATS, test } from '../support/harness';

const WON = { result: 'win', reason: 'sunk', verdict: 'verified', counts: true };
const LOST = { ...WON, result: 'lose' };

const logOf = ({ screen }) =>
  screen.shots.map(({ by, cell, result }) => [
    (by === 'me') === (screen.seat === 'host'),
    cell,
    result,
  ]);

test('two windows play a match and a rematch, and agree on every shot', async ({ harness }) => {
  const [host, guest] = [harness.window({ name: 'Ada' }), harness.window({ name: 'Bo' })];
  const { invite, safetyCode } = await host.host();
  guest.join(invite);
  await host.shows({ opponent: { name: 'Bo' }, link: { safetyCode } });
  await guest.shows({ opponent: { name: 'Ada' }, link: { safetyCode } });

  // Both aim perfectly, so that whoever fires first wins.
  for (const [number, first, second] of [
    [1, host, guest],
    [2, guest, host],
  ]) {
    for (const window of [first, second]) {
      if (number > 1) window.press('rematch');
    }
    for (const window of [first, second]) await window.shows({ number, state: 'Setup' });
    first.fire(...second.shipCells);
    second.fire(...first.shipCells.slice(1));
    for (const window of [first, second]) window.press('ready');

    await first.shows({ state: 'Win', ending: { ...WON, enemyFleet: second.screen.fleet } });
    await second.shows({ state: 'Lose', ending: { ...LOST, enemyFleet: first.screen.fleet } });
    const achievement = { kind: 'first-win' };
    await first.shows({ ending: { achievement, expertShots: expect.any(Number) } });
    expect(logOf(host)).toHaveLength(33);
    expect(logOf(guest)).toEqual(logOf(host));
  }

  for (const window of [host, guest]) {
    expect(window.screen.score).toEqual({ me: 1, opponent: 1 });
    expect(readdirSync(join(window.directory, 'records'))).toHaveLength(2);
  }
  host.press('leave');
  await guest.shows({ ending: { opponentLeft: true }, link: { status: 'closed' } });
  guest.press('leave');
  for (const { directory } of [host, guest]) {
    await eventually(() => expect(readdirSync(join(directory, 'series'))).toEqual([]));
  }
});

test.for(SEATS)(
  'as %s, it wins and then loses against the independent player',
  async (seat, { harness }) => {
    const { window, peer } = await harness.meet(seat);
    window.press('ready');
    peer.ready();
    window.fire(...PEER_CELLS);
    peer.fire(...window.waterCells);
    await window.shows({ state: 'Win', ending: WON, score: { me: 1, opponent: 0 } });
    await becomes(() => peer, { hasVerified: true });

    peer.rematch();
    await window.shows({ ending: { rematch: 'offered' } });
    window.press('rematch');
    await becomes(() => peer.match, { number: 2 });
    peer.ready();
    window.press('ready');
    peer.fire(...window.shipCells);
    window.fire('J10', ...PEER_CELLS);
    await window.shows({ number: 2, state: 'Lose', ending: LOST, score: { me: 1, opponent: 1 } });
    expect(window.screen.shots[0].by).toBe(seat === 'guest' ? 'me' : 'opponent');
    await becomes(() => peer, { hasVerified: true, acknowledged: peer.sent.length });
  },
);

test.for(SEATS)(
  'as %s, it resigns with a reveal that passes the audit',
  async (seat, { harness }) => {
    const { window, peer } = await harness.battle(seat);
    window.press('resign');
    await window.shows({ ending: { ...LOST, reason: 'resigned' } });
    await becomes(() => peer, { hasVerified: true });
  },
);

test.for(['leave', 'pause', 'quit'])(
  'a rematch offer goes away on %s',
  async (how, { harness }) => {
    const { host, guest } = await harness.duel();
    guest.press('resign');
    await guest.shows({ ending: { rematch: 'open' } });
    guest.press('rematch');
    await host.shows({ ending: { rematch: 'offered' } });

    if (how === 'quit') await guest.close();
    else guest.press(how);
    await host.shows({ ending: { rematch: 'unavailable' }, score: { me: 1, opponent: 0 } });
    host.press('leave');
    await host.host();
  },
);

test('closing a window with "resign" gives the opponent a proven win', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  const mayClose = host.app.confirmClose();
  host.press('close', { choice: 'resign' });
  expect(await mayClose).toBe(true);
  await host.close();
  await guest.shows({ ending: { ...WON, reason: 'resigned', opponentLeft: true } });
  expect(harness.window({ directory: host.directory }).screen.saved).toEqual([]);
});
