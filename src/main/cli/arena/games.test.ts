import { expect, test } from 'vitest';
import { parseFleet } from '../../../game/fleet';
import { seededRandom } from '../../../game/random';
import { RULES } from '../../../game/rules';
import { playMatch } from './games';

/** Two contestants who hide alike and fire at A1, A2 and so on, so that only the turns part them. */
async function mirrorMatch(name: string, opener: string, learn = false) {
  const rules = RULES[name];
  const fleet = parseFleet(rules, 'A1h B1h C1h D1h E1h').value;
  const [turns, told] = [[], {}];
  const contestant = (seat: string) => ({
    hide: () => fleet,
    aim: ({ shots }) => (turns.push(seat[0]), shots.length),
    tell: (end) => void (told[seat] = end),
  });
  const arena = { rules, hiding: seededRandom(1), aiming: seededRandom(2), learn };
  const players = { host: contestant('host'), guest: contestant('guest') };
  const { winner } = await playMatch(arena, players, opener);
  return { winner, turns: turns.join(''), told, fleet };
}

test.each([
  ['classic', 'host', 'hghghghghghg'],
  ['classic', 'guest', 'ghghghghghgh'],
  ['streak', 'host', 'hhhhhhgggggg'],
  ['salvo', 'host', 'hhhhhgggghhh'],
])('a %s match that the %s opens begins %s', async (rules, opener, start) => {
  const { winner, turns } = await mirrorMatch(rules, opener);
  expect([winner, turns.slice(0, 12)]).toEqual([opener, start]);
});

test("the opponent's side of a match is shown only for learning", async () => {
  const { told, fleet } = await mirrorMatch('classic', 'host', true);
  expect(told.guest).toMatchObject({ result: 'lose', opponentFleet: fleet });
  expect([told.guest.opponentShots.length, told.host.opponentShots.length]).toEqual([42, 41]);
  const { guest } = (await mirrorMatch('classic', 'host')).told;
  expect(Object.keys(guest)).toEqual(['rules', 'result', 'shots']);
});
