import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CELLS } from '../../src/game/cell';
import { seededRandom } from '../../src/game/random';
import { RULES_NAMES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { answerShot } from '../../src/game/shots';
import { SEATS, otherSeat } from '../../src/game/turn';
import { nodeEnvironment } from '../../src/main/system/environment';
import { eventually } from '../support/eventually';
import { anyShots, test } from '../support/harness';

const NAMES = { host: 'Mum', guest: 'Bo' };

/** By then, both seats have taken a move and its View has been published. */
const settled = () => new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

async function start(window, players = {}) {
  window.press('open-two-players');
  window.press('play-two-players', { players: { names: NAMES, ...players } });
  await window.shows({ state: 'Curtain', turn: 'host' });
  return window;
}

/** Hides the fleet of whoever is behind the curtain, and gives it. */
async function place(window, arrange?: () => void) {
  window.press('lift-curtain');
  arrange?.();
  await settled();
  const { fleet } = window.screen;
  window.press('ready');
  await settled();
  return fleet;
}

async function inBattle(window, players?) {
  await start(window, players);
  await place(window);
  await place(window);
  return window;
}

async function fire(window, cell, seat = window.screen.turn) {
  window.press('fire-as', { seat, cell });
  await settled();
}

async function resume(window) {
  await eventually(() => expect(window.screen.saved).toHaveLength(1));
  window.press('resume', { id: window.screen.saved[0].id });
  await window.shows({ kind: 'two-players' });
  await eventually(() => expect(window.screen.state).not.toBe('Setup'));
  return window;
}

const journalsOf = ({ directory }) => readdirSync(join(directory, 'series'));

/** A game in which each seat's fleet comes from a seed, with every View that the window was sent. */
async function seededGame(harness, rules, seeds) {
  let random = seededRandom('draft');
  const env = { ...nodeEnvironment, random: (...range) => random(...range) };
  const window = harness.window({ env });
  window.press('prefer', { change: { rules } });
  await start(window);
  await settled();
  const views = [];
  window.app.subscribe((view) => views.push(view));
  const draw = (seed) => () => {
    random = seededRandom(seed);
    window.press('random');
  };
  const fleets = {
    host: await place(window, draw(seeds.host)),
    guest: await place(window, draw(seeds.guest)),
  };
  return { window, views, fleets };
}

test.for(RULES_NAMES.flatMap((rules) => SEATS.map((winner) => ({ rules, winner }))))(
  'under $rules rules, no View before the end depends on where the $winner hid unhit ships',
  async ({ rules, winner }, { harness }) => {
    const loser = otherSeat(winner);
    const one = await seededGame(harness, rules, { [winner]: 'one', [loser]: 'same' });
    const other = await seededGame(harness, rules, { [winner]: 'other', [loser]: 'same' });
    expect(one.fleets[winner]).not.toEqual(other.fleets[winner]);

    // The loser fires only where the winner's two fleets answer alike, at their common cells first.
    const answerOf = ({ fleets }, cell) => answerShot(fleets[winner], [], cell).result;
    const alike = (result) =>
      CELLS.filter((cell) => [one, other].every((game) => answerOf(game, cell) === result));
    const shipsOf = (game) => game.fleets[loser].flatMap(cellsOf);
    const water = CELLS.filter((cell) => !shipsOf(one).includes(cell));
    const plan = {
      [loser]: [...alike('hit').slice(0, 1), ...alike('miss')],
      [winner]: [...water.slice(0, 2), ...shipsOf(one)],
    };
    while (one.window.screen.state === 'Attacking') {
      const cell = plan[one.window.screen.turn].shift();
      expect(cell).toBeDefined();
      for (const { window } of [one, other]) await fire(window, cell);
    }

    const seenByLoser = ({ views }) =>
      views.filter(
        ({ screen: { state, turn } }) =>
          state !== 'Over' && !(state === 'Setup' && turn === winner),
      );
    expect(seenByLoser(one)).toEqual(seenByLoser(other));
    // One for each shot but the last, and the second curtain, the loser's Setup and the empty sea.
    expect(seenByLoser(one)).toHaveLength(one.window.screen.shots.length - 1 + 3);
    for (const { window, fleets } of [one, other]) {
      expect(window.screen).toMatchObject({
        ending: { winner, reason: 'sunk', fleets },
        score: { [winner]: 1, [loser]: 0 },
      });
    }
  },
);

test.for([
  [
    { host: '', guest: ' \u200b' },
    { host: 'Player 1', guest: 'Player 2' },
  ],
  [
    { host: 'Sam', guest: 'ｓａｍ' },
    { host: 'Sam', guest: 'ｓａｍ 2' },
  ],
  [
    { host: 'Player 2', guest: '' },
    { host: 'Player 2', guest: 'Player 2 2' },
  ],
])('the names %j play as %j, and are remembered as typed', async ([names, shown], { harness }) => {
  const window = await start(harness.window(), { names });
  expect(window.screen.names).toEqual(shown);
  await window.close();
  expect(harness.window({ directory: window.directory }).preferences.twoPlayers).toEqual({ names });
});

test('a fleet is shown and moved only once the curtain is lifted, and is never kept', async ({
  harness,
}) => {
  const window = await start(harness.window());
  window.press('ready');
  window.press('lift-curtain');
  const { fleet, turn } = window.screen;
  expect(turn).toBe('host');
  for (const intent of ['save-fleet', 'ready', 'ready', 'random']) window.press(intent);
  await settled();
  expect(window.screen).toMatchObject({ state: 'Curtain', turn: 'guest' });

  window.press('lift-curtain');
  const draft = window.screen.fleet;
  expect(draft).not.toEqual(fleet);
  for (const intent of ['use-last-fleet', 'use-saved-fleet']) window.press(intent);
  expect(window.screen.fleet).toEqual(draft);
  await window.close();

  const again = await resume(harness.window({ directory: window.directory }));
  expect(again.screen).toMatchObject({ state: 'Curtain', turn: 'guest' });
  expect(again.screen.fleet).toBeUndefined();
  again.press('lift-curtain');
  expect(again.screen.fleet).toEqual(draft);

  again.press('pause');
  again.press('play-computer');
  await again.shows({ kind: 'match', savedFleet: {} });
  expect(again.screen.savedFleet).toEqual({ seen: false });
});

test('a second click fires for nobody, and no delay is counted', async ({ harness }) => {
  const window = await inBattle(harness.window());
  await fire(window, 0, 'host');
  await fire(window, 0, 'host');
  window.clock.skip(3_600_000);
  for (const intent of ['claim', 'resign']) window.press(intent);
  window.press('fire', { cell: 1 });
  await settled();
  expect(window.screen).toMatchObject({ state: 'Attacking', turn: 'guest', shots: anyShots(1) });
  expect(window.notice).toBeUndefined();
});

test('the head start is for one player, and lasts through a restart and a rematch', async ({
  harness,
}) => {
  const first = await inBattle(harness.window(), { coached: 'guest' });
  await fire(first, 0);
  await fire(first, 55);
  await first.close();

  const window = await resume(harness.window({ directory: first.directory }));
  await window.shows({ shots: anyShots(2), coach: { seat: 'guest', odds: { exact: true } } });
  const { cells } = window.screen.coach.odds;
  expect([0, 1]).toContain(cells[55]);
  expect([0, 1]).not.toContain(cells[0]);

  window.press('resign-as', { seat: 'host' });
  await window.shows({ ending: { winner: 'guest', reason: 'resigned', mayRematch: true } });
  window.press('rematch');
  await window.shows({ state: 'Curtain', turn: 'host', number: 2, shots: [] });
  await place(window);
  await place(window);
  await window.shows({
    turn: 'guest',
    score: { host: 0, guest: 1 },
    coach: { seat: 'guest', odds: {} },
  });
  window.press('pause');
  window.press('open-history');
  await window.shows({ records: [{ kind: 'two-players', coached: 'guest' }] });
});

test('a match is one line of History, outside the totals, and leaves no journal', async ({
  harness,
}) => {
  const window = await inBattle(harness.window());
  await fire(window, 0);
  window.press('resign-as', { seat: 'guest' });
  await window.shows({ ending: { winner: 'host', recorded: true } });
  window.press('review');
  await window.shows({
    kind: 'review',
    twoPlayers: true,
    me: { name: 'Mum' },
    opponent: { name: 'Bo' },
  });
  window.press('back');
  await window.shows({ state: 'Over' });
  window.press('leave');
  await eventually(() => expect(journalsOf(window)).toEqual([]));

  window.press('open-history');
  await window.shows({
    records: [{ kind: 'two-players', names: NAMES, result: 'win' }],
    totals: { games: 0, wins: 0 },
  });
});

test.for([
  ['in placing', start, []],
  ['in battle', inBattle, [{ result: 'none' }]],
])('a match that is ended %s has no winner', async ([, begin, records], { harness }) => {
  const window = await begin(harness.window());
  window.press('leave');
  await eventually(() => expect(journalsOf(window)).toEqual([]));
  window.press('open-history');
  await window.shows({ kind: 'history', records });
  await eventually(() => expect(window.screen.reading).toBeUndefined());
  expect(window.screen.records).toMatchObject(records);
});

function withFixtures(harness) {
  const directory = harness.folder();
  cpSync('test/fixtures/two-players', directory, { recursive: true });
  return harness.window({ directory });
}

test('a stored series resumes, and its record is reviewed', async ({ harness }) => {
  const window = withFixtures(harness);
  expect(window.screen.saved).toMatchObject([{ firstPlayer: 'Mum', opponent: 'Bo' }]);
  await resume(window);
  expect(window.screen).toMatchObject({
    names: NAMES,
    number: 2,
    score: { host: 0, guest: 1 },
    coach: { seat: 'guest' },
  });
  await fire(window, 99);
  await window.shows({ shots: anyShots(2) });

  window.press('pause');
  window.press('open-history');
  await window.shows({ records: [{ names: NAMES, result: 'lose', verdict: 'verified' }] });
  window.press('review', { id: window.screen.records[0].id });
  await window.shows({ kind: 'review', twoPlayers: true });
});

test.for(['journal', 'second.journal'])(
  'a series whose .%s is from an older backup says so, and can be discarded',
  async (ending, { harness }) => {
    const window = withFixtures(harness);
    const [{ id }] = window.screen.saved;
    const file = join(window.directory, 'series', `${id}.${ending}`);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(.*\n){2}$/, ''));
    await resume(window);
    await window.warns('The two saved copies of this game do not agree.');
    window.press('pause');
    await eventually(() => expect(window.screen.saved).toHaveLength(1));
    window.press('discard', { id });
    await eventually(() => expect(journalsOf(window)).toEqual([]));
  },
);

test('a series without its second journal says so, and can be discarded', async ({ harness }) => {
  const window = withFixtures(harness);
  const [{ id }] = window.screen.saved;
  rmSync(join(window.directory, 'series', `${id}.second.journal`));
  window.press('resume', { id });
  await window.warns('Bo’s side of this game is missing.');
  window.press('discard', { id });
  expect(journalsOf(window)).toEqual([]);
});
