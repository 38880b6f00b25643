import { expect, test } from 'vitest';
import { ROWS, fleet } from '../../../test/support/notation';
import { saltsFor } from '../../../test/support/sealed';
import { commit, prove, saltFleet } from '../../game/commitment';
import { RACE_RULES, raceContext } from '../../game/race';
import { cellsOf } from '../../game/ship';
import { answerShot } from '../../game/shots';
import { stepChart } from '../session/step-chart';
import { openingRace, raceChart } from './chart';

const RACE = 'ab'.repeat(16);
const FLEET = fleet(ROWS);
const reveal = saltFleet(FLEET, saltsFor('host'));
const roster = { type: 'roster', you: 1, host: 1, misses: 2, reloadMs: 1000, racers: [] };

/** Capitals are the referee's. A number after a colon is a cell, a round or a winner. */
const EVENTS = {
  fire: (_, cell = 99) => ({ type: 'fire', round: 1, cell }),
  start: () => ({ type: 'start', round: 1 }),
  allow: () => ({ type: 'allow', misses: 5 }),
  say: () => ({ type: 'say', text: 'Hello', to: 0 }),
  leave: () => ({ type: 'leave' }),
  ROSTER: (_, round = 0) => ({ ...roster, round, running: round > 0 }),
  ROUND: (_, number = 1) => {
    const commitment = commit(RACE_RULES, raceContext(RACE, number), reveal);
    return { type: 'round', number, misses: 2, countdownMs: 3000, commitment };
  },
  GO: () => ({ type: 'go' }),
  ANSWER: ({ round, aimed = 0 }) => ({
    type: 'answer',
    answer: prove(reveal, answerShot(FLEET, round?.answers ?? [], aimed)),
  }),
  LIE: (run) => ({ type: 'answer', answer: { ...EVENTS.ANSWER(run).answer, result: 'hit' } }),
  FINISH: (_, winner = 0) => ({ type: 'finish', winner, reveal }),
  LINE: () => ({ type: 'line', from: 'Bo', text: 'Hello', whispered: false }),
  BOUNCE: () => ({ type: 'bounce', reason: 'too-fast' }),
  ABANDON: () => ({ type: 'abandon' }),
};

function step(race, word: string) {
  const [name, number] = word.split(':');
  return stepChart(raceChart, race, EVENTS[name](race.context, number && Number(number)))?.state;
}

function play(script: string) {
  const path = [openingRace(RACE)];
  for (const word of script.split(' ')) {
    path.push(step(path.at(-1), word) ?? expect.fail(`${word} was refused`));
  }
  return path;
}

const BEGUN = 'ROSTER ROUND ROSTER:1 GO';
const OUT = `${BEGUN} fire:98 ANSWER fire ANSWER`;
const WON = [BEGUN, ...FLEET.flatMap(cellsOf).map((cell) => `fire:${cell} ANSWER`)].join(' ');

const ROUTES = [
  ['ROSTER start', 'Lobby'],
  ['ROSTER ROUND', 'Countdown'],
  ['ROSTER ROUND FINISH', 'Over', 'lose out verified'],
  [`${BEGUN} fire ANSWER`, 'Aiming'],
  [`${BEGUN} FINISH:2`, 'Over', 'lose sunk verified'],
  [`${BEGUN} FINISH:1`, 'Over', 'none cheated cheated'],
  [`${BEGUN} leave`, 'Over', 'none left unverified'],
  [`${BEGUN} fire FINISH:2`, 'Over', 'lose sunk verified'],
  [`${BEGUN} fire ABANDON`, 'Over', 'none left unverified'],
  [`${BEGUN} fire LIE`, 'Over', 'none cheated cheated'],
  [OUT, 'Out'],
  [`${OUT} FINISH`, 'Over', 'lose out verified'],
  [WON, 'Over', 'win sunk unverified'],
  [`${WON} FINISH:1`, 'Over', 'win sunk verified'],
  [`${OUT} FINISH ROUND:2`, 'Countdown'],
  [`${OUT} FINISH ROSTER:2`, 'Lobby', 'lose out verified'],
];

test.each(ROUTES.map((row) => [row[0].slice(-50), row[1], row]))(
  '%j reaches %s',
  (_, state, [script, , outcome = '']) => {
    const { value, context } = play(script).at(-1);
    const { result, reason, verdict } = context.outcome ?? {};
    expect([value, [result, reason, verdict].join(' ').trim()]).toEqual([state, outcome]);
  },
);

test('those routes take every transition between two states', () => {
  const drawn = Object.values(raceChart.states).flatMap(({ key, on, always = [] }) =>
    [...Object.values(on).flat(), ...always].map(({ target }) => `${key}>${target[0].key}`),
  );
  const taken = ROUTES.flatMap(([script]) => {
    const states = play(script).map(({ value }) => value);
    // An answer passes through Aiming on its way to anywhere else.
    return states.slice(1).flatMap((to, at) => {
      const from = states[at];
      return from === 'Firing' && to === 'Out' ? 'Aiming>Out' : `${from}>${to}`;
    });
  });
  expect(drawn).toHaveLength(11);
  expect(drawn.filter((edge) => !taken.includes(edge))).toEqual([]);
});

test.each([
  ['ROSTER', 'start allow ROUND'],
  ['ROSTER ROUND ROSTER:1', 'GO FINISH'],
  [BEGUN, 'fire FINISH'],
  [`${BEGUN} fire ANSWER`, 'FINISH'],
  [`${BEGUN} fire`, 'ANSWER LIE FINISH'],
  [OUT, 'FINISH'],
  [`${OUT} ROSTER FINISH`, 'start allow'],
])('after %j, besides what is always taken, only %j is', (script, allowed) => {
  const race = play(script).at(-1);
  const taken = Object.keys(EVENTS).filter((word) => step(race, word));
  expect(taken.sort()).toEqual(`${allowed} say leave ROSTER LINE BOUNCE ABANDON`.split(' ').sort());
});

test.each(['leave', 'ABANDON'])('after %s, nothing more is taken', (ending) => {
  const race = play(`${BEGUN} ${ending}`).at(-1);
  expect([...Object.keys(EVENTS), 'ROUND:2'].filter((word) => step(race, word))).toEqual([]);
});

test.each([
  [BEGUN, 'fire', { reloading: true }],
  [BEGUN, 'fire', { linkClosed: true }],
  [BEGUN, 'say', { undelivered: 10 }],
  ['ROSTER', 'start', { linkClosed: true }],
])('after %j, the chart itself refuses %s under %j', (script, word, conditions) => {
  const race = play(script).at(-1);
  expect(stepChart(raceChart, race, { ...EVENTS[word](), conditions })).toBeUndefined();
});
