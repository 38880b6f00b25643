import { expect } from 'vitest';
import { seededRandom } from '../../src/game/random';
import { becomes } from '../support/eventually';
import { cellAt, passesAudit, seal } from '../support/peer-fleet';
import { CODEC } from '../support/peer-wire';
import { heardBy, racingPeer, refereeOnPort } from '../support/race-peer';
import { test } from '../support/harness';

const FLEET = 'A1h B1h C1h D1h E1h';
const other = seal(FLEET, 'another race');
const ME = { id: 1, name: 'Ada', presence: 'PRESENCE_HERE', part: 'PART_RACING', missesLeft: 40 };
const ROSTER = { you: 1, host: 2, round: 1, running: true, misses: 40, reloadMs: 20, racers: [ME] };
const ROUND = { number: 1, misses: 40, countdownMs: 60, commitment: other.commit };
const MISS = other.answer(99, [99]);

const races = (...messages) => messages.map((race) => ({ race }));
const OF_A_MATCH = [
  { commit: other.commit },
  { shot: { cell: 5 } },
  { answer: MISS },
  { reveal: other.reveal },
  { chat: { text: 'Hello' } },
  ...['resign', 'claim', 'rematch', 'leave'].map((kind) => ({ [kind]: {} })),
];
const OF_A_RACER = races(
  { fire: { round: 1, cell: 5 } },
  { start: { round: 1 } },
  { allow: { misses: 5 } },
  { say: { text: 'Hello' } },
);
const OF_A_REFEREE = races(
  { roster: ROSTER },
  { round: ROUND },
  { go: {} },
  { answer: MISS },
  { finish: { winner: 1, reveal: other.reveal } },
  { line: { from: 'Bo', text: 'Hello' } },
  { bounce: {} },
);
const NEVER = races(
  {},
  { go: {}, leave: {} },
  { fire: { round: 1, cell: 100 } },
  { fire: { round: 2 ** 32 - 1, cell: 5 } },
  { start: { round: 7 } },
  { allow: { misses: 0 } },
  { allow: { misses: 84 } },
  { say: { text: ' \u200b' } },
  { roster: {} },
  { roster: { ...ROSTER, reloadMs: 0 } },
  { roster: { ...ROSTER, racers: Array(17).fill(ME) } },
  { roster: { ...ROSTER, racers: [{ ...ME, hits: 101 }] } },
  { round: { ...ROUND, number: 2, commitment: null } },
  { round: { ...ROUND, number: 2, commitment: { ...other.commit, ships: [] } } },
  { answer: {} },
  { answer: { ...MISS, cell: 98 } },
  { answer: { ...MISS, result: 'SHOT_RESULT_SUNK' } },
  { finish: { winner: 1 } },
  { finish: { winner: 1, reveal: {} } },
  { line: { from: 'Bo', text: '' } },
);

async function deliver(peer, messages) {
  for (const message of messages) peer.send(message);
  await becomes(() => peer, { acknowledged: peer.sent.length, state: 'connected' });
}

/** The same messages with a few bytes changed, as far as they can still be decoded. */
function garbled(messages, count: number) {
  const random = seededRandom('garbled');
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: count }).flatMap(() => {
    const bytes = Buffer.from(CODEC.guest.encode({ envelope: messages[below(messages.length)] }));
    for (let left = 1 + below(3); left > 0; left--) bytes[below(bytes.length)] = below(256);
    try {
      const { race } = CODEC.guest.decode(bytes).envelope;
      return race && !race.leave ? { race } : [];
    } catch {
      return [];
    }
  });
}

/** A window in a race whose referee is the independent peer. */
async function joined(harness, roster) {
  const [window, peer] = [harness.window(), racingPeer(harness, 'race')];
  const port = await peer.host();
  // As a referee does, it turns away someone who came for a match.
  const greet = peer.greet.bind(peer);
  peer.greet = (hello) =>
    hello.rules.includes('race')
      ? greet(hello)
      : peer.frame({ refusal: { reason: 'REFUSAL_REASON_RULES', detail: 'race' } });
  peer.send({ race: { roster } });
  window.join(port);
  return { window, peer };
}

async function refereed(harness) {
  const { window, peer } = await joined(harness, ROSTER);
  await window.shows({ kind: 'race', state: 'Lobby' });
  return { window, peer, sealed: seal(FLEET, `referee/race/${peer.nonce.toString('hex')}/1`) };
}

test('a racer ignores what is malformed or not for a racer, in every state', async ({
  harness,
}) => {
  const { window, peer, sealed } = await refereed(harness);
  const withstands = async (state: string) => {
    await window.shows({ state, reloading: false });
    const before = window.screen;
    await deliver(peer, [...NEVER, ...OF_A_MATCH, ...OF_A_RACER]);
    expect(window.screen).toEqual(before);
  };
  const cell = cellAt('J10');

  await withstands('Lobby');
  peer.send({ race: { round: { ...ROUND, misses: 1, commitment: sealed.commit } } });
  await withstands('Countdown');
  peer.send({ race: { go: {} } });
  await withstands('Aiming');
  window.press('fire', { cell });
  await withstands('Firing');
  peer.send({ race: { answer: sealed.answer(cell, [cell]) } });
  await withstands('Out');
  peer.send({ race: { finish: { winner: 0, reveal: sealed.reveal } } });
  await withstands('Over');
  expect(window.screen.ending).toMatchObject({ reason: 'out', verdict: 'verified' });
});

test('a racer with no roster that it can read says so, and gives its seat up', async ({
  harness,
}) => {
  const { window, peer } = await joined(harness, { ...ROSTER, misses: 84 });
  await becomes(() => peer, { acknowledged: 1 });
  await window.clock.runOut(5000);
  await window.warns('The referee did not say who is racing');
  expect(window.screen.kind).toBe('joining');
  await heardBy(peer, 'leave');
});

test('a racer outlasts garbled messages, and its journal still resumes', async ({ harness }) => {
  const { window, peer } = await refereed(harness);
  await deliver(peer, garbled([...OF_A_REFEREE, ...NEVER], 300));
  const { state, racers, chat } = window.screen;
  await window.close();
  const again = harness.window({ directory: window.directory });
  await again.shows({ saved: [{ race: true }] });
  again.press('resume', { id: again.screen.saved[0].id });
  await again.shows({ state, racers, chat, link: { status: 'connected' } });
});

test('a referee ignores the same, and a racer written from the docs wins', async ({ harness }) => {
  const { port, ships } = await refereeOnPort(harness);
  const [peer, rival] = [racingPeer(harness), racingPeer(harness)];
  const nonsense = [...NEVER, ...OF_A_MATCH, ...OF_A_REFEREE];
  await peer.join(port);
  await deliver(peer, nonsense);
  expect(peer.inbox).toHaveLength(1);
  await rival.join(port);
  await heardBy(rival, 'roster');

  peer.send({ race: { start: { round: 1 } } });
  await heardBy(peer, 'go');
  await deliver(peer, nonsense);
  await deliver(rival, garbled([...OF_A_RACER, ...NEVER], 300));
  const answers = [];
  for (const cell of ships) {
    peer.send({ race: { fire: { round: 1, cell } } });
    answers.push(await heardBy(peer, 'answer', answers.length + 1));
  }

  const { commitment: commit, misses } = await heardBy(peer, 'round');
  const { winner, reveal } = await heardBy(peer, 'finish');
  const context = `referee/race/${peer.greeted.nonce.toString('hex')}/1`;
  expect([misses, winner, answers.map(({ cell }) => cell)]).toEqual([40, 1, ships]);
  expect(passesAudit({ commit, answers, reveal }, context)).toBe(true);
});

test('a match ignores race messages and race Intents', async ({ harness }) => {
  const { window, peer } = await harness.battle('host');
  const before = window.screen;
  await deliver(peer, [...OF_A_RACER, ...OF_A_REFEREE, ...races({ leave: {} })]);
  for (const type of ['open-race', 'host-race', 'start-round', 'allow-misses']) {
    window.press(type, { where: 'alone', misses: 5, cell: 0, text: 'Hello' });
  }
  expect(window.screen).toEqual(before);
});

test('an Intent that is out of place changes no other screen, and no race', async ({ harness }) => {
  const windows = Array.from({ length: 5 }, () => harness.window());
  const [, joining, hosting, menu, racing] = windows;
  joining.press('open-join');
  await hosting.host();
  for (const window of [menu, racing]) window.press('open-race');
  racing.press('host-race', { where: 'alone' });
  await racing.shows({ mayStart: true });
  racing.press('start-round');
  await racing.skipTo({ state: 'Aiming' });

  for (const window of windows) {
    const before = window.screen;
    const types = ['start-round', 'allow-misses', 'ready', 'resign', 'rematch', 'claim'];
    if (window !== menu) types.push('host-race');
    if (window === racing) types.push('open-race', 'host', 'open-join', 'cancel');
    else types.push('fire', 'say');
    for (const type of types) {
      window.press(type, { where: 'alone', misses: 5, cell: 0, text: 'Hello' });
      expect(window.screen, `${type} on ${before.kind}`).toEqual(before);
    }
  }
});

test('Cancel on Join goes back to the screen that it was opened from', ({ harness }) => {
  const window = harness.window();
  const kinds = ['open-race', 'open-join', 'cancel', 'cancel', 'open-join', 'cancel'].map(
    (type) => {
      window.press(type);
      return window.screen.kind;
    },
  );
  expect(kinds).toEqual(['race-menu', 'joining', 'race-menu', 'home', 'joining', 'home']);
});
