import { expect } from 'vitest';
import { anyShots, test } from '../support/harness';

const MALFORMED = [
  undefined,
  null,
  7,
  'resign',
  ['resign'],
  {},
  { type: null },
  { type: 'sink-everything' },
  { type: '__proto__' },
  ...[undefined, null, -1, 100, 1.5, NaN, Infinity, '5', [5]].map((cell) => ({
    type: 'fire',
    cell,
  })),
  { type: 'move', ship: 0, cell: 0, orientation: 'diagonal' },
  { type: 'move', ship: -1, cell: 0, orientation: 'h' },
  { type: 'turn', ship: 'length' },
  { type: 'rename', name: { length: 1 } },
  { type: 'join', address: 'x'.repeat(100_000) },
  { type: 'close', choice: 'maybe' },
  // The charts' own events, which a window must not be able to send.
  { type: 'their.resign' },
  { type: 'match.failed', text: 'Gone' },
  { type: 'notice', text: 'Hello' },
  { type: 'xstate.stop' },
];

const OUT_OF_PLACE = [
  ...[
    'host',
    'open-join',
    'play-computer',
    'cancel',
    'random',
    'ready',
    'rematch',
    'claim',
    'keep-waiting',
  ].map((type) => ({ type })),
  { type: 'move', ship: 15, cell: 0, orientation: 'h' },
  { type: 'turn', ship: 0 },
  { type: 'resume', id: '../settings' },
  { type: 'discard', id: '../settings' },
  { type: 'close', choice: 'resign' },
  { type: 'fire', cell: 0 },
];

test('a malformed Intent changes nothing on any screen', async ({ harness }) => {
  const [home, joining, hosting] = [harness.window(), harness.window(), harness.window()];
  joining.press('open-join');
  await hosting.host();
  const { window: placing } = await harness.meet('host');
  const { host, guest } = await harness.duel();

  for (const { app } of [home, joining, hosting, placing, host, guest]) {
    const before = app.view();
    for (const intent of MALFORMED) {
      app.dispatch(intent);
      expect(app.view(), JSON.stringify(intent)).toEqual(before);
    }
  }
});

test('an Intent that is out of place leaves a battle as it was', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  for (const window of [host, guest]) {
    const before = window.game;
    for (const intent of OUT_OF_PLACE) {
      window.app.dispatch(intent);
      expect(window.game, JSON.stringify(intent)).toEqual(before);
    }
  }
  expect(host.notice).toMatch(/already fired at A1/);
  expect(guest.notice).toMatch(/not your turn/);

  host.press('fire', { cell: 98 });
  host.press('fire', { cell: 99 });
  guest.fire('J1');
  await host.shows({ state: 'Attacking', shots: [...anyShots(4), { cell: 98 }, { cell: 90 }] });
});

test.for(['../settings', '', 'nothing-here'])(
  'resuming "%s" says that it is gone',
  async (id, { harness }) => {
    const window = harness.window();
    window.press('resume', { id });
    await window.warns(/no longer there/);
    await window.host();
  },
);
