import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually } from './eventually';
import { SEATS } from './harness';
import { expectFairGame } from './server-process';

const SERIES = { host: ['--games', 2, '--seed', 1], guest: ['--games', 2, '--seed', 2] };

const count = (lives, event) => lives.flatMap((life) => life.events(event)).length;

/** Moments in a series of two matches, by what the guest's bots have printed. */
const MOMENTS = [
  (lives) => count(lives, 'met') > 0,
  (lives) => count(lives, 'shot') > 20,
  (lives) => count(lives, 'end') > 0,
];

/** A resumed bot may announce a match's end again, so the last word on each match is taken. */
const endsOf = (lives) =>
  [1, 2].map((number) => ({
    ...lives.flatMap((life) => life.events('end')).findLast(({ match }) => match === number),
    record: undefined,
  }));

async function playUndisturbed(harness) {
  const { bot: host, address } = await harness.hostingBot(SERIES.host);
  const guest = harness.bot(['--join', address, '--json', ...SERIES.guest]);
  await Promise.all([host.exit, guest.exit]);
  return { host: endsOf([host]), guest: endsOf([guest]) };
}

/** Kills the bots in `seats` at each moment of a series, which has to end as if nobody had. */
export async function expectSeriesToOutliveKills(harness, seats: readonly string[]) {
  const expected = await playUndisturbed(harness);
  const profiles = { host: harness.folder(), guest: harness.folder() };
  // The delay keeps a whole match from slipping by between a moment and its kill.
  const flags = (seat) => [...SERIES[seat], '--profile', profiles[seat], '--delay', 10];
  const { bot, address } = await harness.hostingBot(flags('host'));
  const lives = {
    host: [bot],
    guest: [harness.bot(['--join', address, '--json', ...flags('guest')])],
  };

  for (const hasCome of MOMENTS) {
    await eventually(() => expect(hasCome(lives.guest)).toBe(true));
    for (const exit of await Promise.all(seats.map((seat) => lives[seat].at(-1).kill()))) {
      expect(exit.signal).toBe('SIGKILL');
    }
    for (const seat of seats) lives[seat].push(harness.bot(lives[seat][0].flags));
    for (const seat of seats) await lives[seat].at(-1).event('met');
  }

  for (const seat of ['host', 'guest']) {
    expect(await lives[seat].at(-1).exit).toMatchObject({ code: 0 });
    expect(lives[seat].map(({ stderr }) => stderr).join('')).toBe('');
    const ends = endsOf(lives[seat]);
    expect(ends).toEqual(expected[seat]);
    expect(ends[1].verdict).toBe('verified');
    expect(ends[1].score.me + ends[1].score.opponent).toBe(2);
    expect(count(lives[seat], 'shot')).toBeLessThanOrEqual(ends.flatMap((end) => end.shots).length);
    expect(
      readdirSync(join(profiles[seat], 'records')).filter((name) => name.endsWith('.json')),
    ).toHaveLength(2);
  }
}

/** Kills these parties to a game in a room together, and starts them again. */
export async function expectRoomToOutliveKill(harness, parties: readonly string[]) {
  const relay = await harness.serverProcess();
  const [host, guest] = SEATS.map(() => ['--profile', harness.folder()]);
  const game = await harness.gameInRoom(relay, { host, guest });
  const seats = SEATS.filter((seat) => parties.includes(seat));

  for (const exit of await Promise.all(seats.map((seat) => game[seat].kill()))) {
    expect(exit.signal).toBe('SIGKILL');
  }
  if (parties.includes('server')) await relay.restart();
  await relay.shows(seats.includes('host') ? { rooms: 0, players: 0 } : { players: 1 });
  for (const seat of seats) game[seat] = harness.bot(game[seat].flags);

  await expectFairGame(game.host, game.guest);
  expect(game.host.events('room')).toMatchObject([{ address: game.address }]);
}
