import { expect } from 'vitest';
import { english } from '../support/english';
import { becomes } from '../support/eventually';
import { writeRecordFile } from '../support/records';
import { test } from '../support/harness';

const RATED = { rating: expect.anything() };

async function finishedDuel(harness) {
  const { host, guest, proxy } = await harness.duel();
  guest.press('resign');
  for (const window of [host, guest]) await window.shows({ ending: { verdict: 'verified' } });
  return { host, guest, proxy };
}

test('ratings arrive shot by shot, the player’s own first', async ({ harness }) => {
  const window = harness.window();
  writeRecordFile(window.directory, 'game.json');
  const seen = [];
  window.app.subscribe(({ screen }) => screen.kind === 'review' && seen.push(screen));
  window.press('open-history');
  window.press('review', { id: 'game.json' });
  await becomes(() => seen.at(-1), { opponent: RATED });

  expect(seen.at(-1)).toMatchObject({ exact: true, me: { name: 'Ada' }, opponent: { name: 'Bo' } });
  for (const { me, opponent } of seen) {
    expect(me.heat).toHaveLength(me.rated.length);
    expect(me.rating !== undefined || opponent.rated.length === 0).toBe(true);
  }
});

test('a live match cannot be reviewed, nor History opened from it', async ({ harness }) => {
  const { host } = await harness.duel();
  writeRecordFile(host.directory, 'game.json');
  host.press('review');
  host.press('review', { id: 'game.json' });
  host.press('open-history');
  host.press('resign');
  await host.shows({ kind: 'match', ending: { verdict: 'verified', recorded: true } });
});

test('the match stays open during a review, and back shows what was missed', async ({
  harness,
}) => {
  const { host, guest } = await finishedDuel(harness);
  host.press('review');
  await host.shows({ kind: 'review', from: 'game', me: RATED, opponent: { name: 'Bosun Bo' } });
  host.press('export-record', { id: host.screen.id });
  await becomes(() => host.app.view(), { download: { name: expect.stringMatching(/Bosun-Bo/) } });

  guest.press('rematch');
  await guest.shows({ ending: { rematch: 'asked' } });
  host.press('back');
  await host.shows({ kind: 'match', ending: { rematch: 'offered' } });
});

test('chat, a rematch offer and leaving are told of in a review', async ({ harness }) => {
  const { host, guest } = await finishedDuel(harness);
  host.press('review');
  await host.shows({ kind: 'review' });
  guest.press('say', { text: 'Again?' });
  await host.warns('Bosun Bo wrote in the chat.');

  host.press('prefer', { change: { chat: false } });
  const told = new Set();
  host.app.subscribe(({ notice }) => notice && told.add(english(notice.text)));
  guest.press('say', { text: 'Please?' });
  guest.press('rematch');
  await host.warns('wants a rematch');
  guest.press('leave');
  await host.warns('has left');
  expect([...told]).toEqual(['Bosun Bo wants a rematch.', 'Bosun Bo has left.']);
});

test('a rematch that begins ends the review', async ({ harness }) => {
  const { host, guest } = await finishedDuel(harness);
  host.press('rematch');
  host.press('review');
  await host.shows({ kind: 'review' });
  guest.press('rematch');
  await host.shows({ kind: 'match', number: 2, state: 'Setup' });
});

test('a reveal that comes late reaches the review', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  await guest.close();
  host.press('resign');
  host.press('review');
  await host.shows({ outcome: { verdict: 'unverified' }, me: { fleet: undefined } });

  await harness.window({ directory: guest.directory }).resume();
  await host.shows({ outcome: { verdict: 'verified' }, me: { expertShots: expect.any(Number) } });
});

test('closing the window in a review asks nothing and ends the series', async ({ harness }) => {
  const { host, guest } = await finishedDuel(harness);
  guest.press('review');
  await guest.shows({ kind: 'review', seat: 'guest', outcome: { result: 'lose' } });
  expect(await guest.app.confirmClose()).toBe(true);
  await guest.close();
  await host.shows({ ending: { opponentLeft: true } });
});
