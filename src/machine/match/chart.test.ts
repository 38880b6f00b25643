import { describe, expect, test } from 'vitest';
import { toDirectedGraph, type DirectedGraphNode } from 'xstate/graph';
import { ROWS, cell, cells, fleet, layout } from '../../../test/support/notation';
import { TERMS, saltsFor, seal } from '../../../test/support/sealed';
import { RULES } from '../../game/rules';
import { cellsOf } from '../../game/ship';
import type { Seat } from '../../game/turn';
import { restore } from '../session/game-mode';
import { stepChart } from '../session/step-chart';
import { matchChart, openingMatch, type MatchEvent, type MatchSnapshot } from './chart';
import { matchMode } from './mode';

const SHIP_CELLS = fleet(ROWS).flatMap(cellsOf);

/** Plays words through a chart against an opponent whose fleet is ROWS, as ours is. */
function play(script: string, seat: Seat = 'host', rules = RULES.classic) {
  const terms = { ...TERMS, rules };
  const them = seal(layout(ROWS), seat === 'host' ? 'guest' : 'host', terms);
  const ours: number[] = [];
  const answer = () => them.answers(ours).at(-1) ?? them.answers([0])[0];
  const events: Record<string, (at: number) => MatchEvent> = {
    arrange: () => ({ type: 'arrange', layout: layout(ROWS) }),
    ready: () => ({ type: 'ready', salts: saltsFor(seat) }),
    fire: (at) => (ours.push(at), { type: 'fire', cell: at }),
    resign: () => ({ type: 'resign' }),
    claim: () => ({ type: 'claim', conditions: { expired: 'away' } }),
    rematch: () => ({ type: 'rematch' }),
    REMATCH: () => ({ type: 'their.rematch' }),
    COMMIT: () => ({ type: 'their.commit', commitment: them.commitment }),
    SHOT: (at) => ({ type: 'their.shot', cell: at }),
    ANSWER: () => ({ type: 'their.answer', answer: answer() }),
    LIE: () => ({ type: 'their.answer', answer: { ...answer(), result: 'miss' } }),
    RESIGN: () => ({ type: 'their.resign' }),
    CLAIM: () => ({ type: 'their.claim' }),
    REVEAL: () => ({ type: 'their.reveal', reveal: them.reveal }),
    FORGE: () => ({ type: 'their.reveal', reveal: { ...them.reveal, ships: [] } }),
  };
  const eventOf = (word: string) => {
    const [name, at = '99'] = word.split(':');
    return events[name](Number(at));
  };
  const sent: string[] = [];
  const path = [openingMatch(terms, seat)];
  for (const word of script.split(' ').filter(Boolean)) {
    const next = stepChart(matchChart, path.at(-1), eventOf(word));
    if (!next) throw new Error(`${word} was refused`);
    path.push(next.state);
    sent.push(...next.sent.map(({ type }) => type));
  }
  return { match: path.at(-1), path, sent, eventOf, words: Object.keys(events) };
}

const nameOf = ({ value }: MatchSnapshot) =>
  typeof value === 'string' ? value : Object.entries(value).flat().join('.');

const BEGUN = 'arrange ready COMMIT';
const hits = (count: number) =>
  SHIP_CELLS.slice(0, count)
    .map((at) => `fire:${String(at)} ANSWER`)
    .join(' ');
const LAST_SHOT = `${BEGUN} ${hits(16)} fire:${String(SHIP_CELLS[16])}`;
const SUNK = `${BEGUN} ${SHIP_CELLS.map((at) => `SHOT:${String(at)}`).join(' ')}`;

type Row = [script: string, reaches: string, seat?: Seat, rules?: 'streak'];
const ROUTES: Row[] = [
  ['arrange COMMIT', 'Setup'],
  ['arrange ready', 'Start'],
  ['arrange COMMIT ready', 'Attacking'],
  [BEGUN, 'Attacking'],
  [BEGUN, 'Waiting', 'guest'],
  [`${BEGUN} fire`, 'AttackWait'],
  [`${BEGUN} fire ANSWER`, 'Waiting'],
  [`${BEGUN} fire:0 ANSWER`, 'Waiting'],
  [`${BEGUN} fire:0 ANSWER`, 'Attacking', 'host', 'streak'],
  [`${BEGUN} SHOT`, 'Attacking', 'guest'],
  [`${BEGUN} SHOT:0`, 'Waiting', 'guest', 'streak'],
  [`${LAST_SHOT} ANSWER`, 'Win.Unverified', 'host', 'streak'],
  [`${LAST_SHOT} ANSWER REVEAL`, 'Win.Verified', 'host', 'streak'],
  [`${BEGUN} fire:0 LIE`, 'Win.Cheated'],
  [`${BEGUN} fire ANSWER ${SUNK.slice(BEGUN.length)}`, 'Lose.Unverified', 'host', 'streak'],
  ...['', 'arrange ready', BEGUN, `${BEGUN} fire`, `${BEGUN} fire ANSWER`].flatMap((to): Row[] => [
    [`${to} resign`, 'Lose.Unverified'],
    [`${to} RESIGN`, 'Win.Unverified'],
    [`${to} claim`, 'Win.Unverified'],
  ]),
  [`${BEGUN} CLAIM REVEAL`, 'Lose.Verified'],
  // A later message changes the result.
  [`${LAST_SHOT} resign ANSWER`, 'Win.Unverified', 'host', 'streak'],
  [`${BEGUN} resign FORGE`, 'Win.Cheated'],
  [`${BEGUN} claim RESIGN`, 'Win.Unverified'],
  [`${BEGUN} fire:0 RESIGN REVEAL LIE`, 'Win.Cheated'],
  [`${BEGUN} fire:0 CLAIM REVEAL LIE`, 'Win.Cheated'],
  ['arrange ready resign COMMIT REVEAL', 'Lose.Verified'],
  [`${BEGUN} resign REVEAL rematch REMATCH`, 'Setup'],
  [`${BEGUN} RESIGN REVEAL REMATCH rematch`, 'Setup'],
];
const playRow = ([script, , seat, rules]: Row) => play(script, seat, RULES[rules ?? 'classic']);

test('the chart has exactly the seven states', () => {
  expect(Object.keys(matchChart.states).join(' ')).toBe(
    'Setup Start Attacking AttackWait Waiting Win Lose',
  );
});

test.each(ROUTES.map((row) => [row[0].slice(-50), row[1], row] as const))(
  '%j reaches %s',
  (_, state, row) => {
    expect(nameOf(playRow(row).match)).toBe(state);
  },
);

test('those routes take every transition between two states', () => {
  const edgesOf = (node: DirectedGraphNode) => [...node.edges, ...node.children.flatMap(edgesOf)];
  const always = matchChart.root.config.states;
  const drawn = new Set([
    ...edgesOf(toDirectedGraph(matchChart))
      .filter(({ source, target }) => source !== target && target.parent === matchChart.root)
      .map(({ source, target }) => `${source.key}>${target.key}`),
    ...Object.keys(always).flatMap((from) =>
      (matchChart.states[from].always ?? []).map(({ target }) => `${from}>${target[0].key}`),
    ),
  ]);
  const taken = new Set(
    ROUTES.flatMap((row) => {
      const tops = playRow(row).path.map((match) => nameOf(match).split('.')[0]);
      return tops.slice(1).map((to, index) => `${tops[index]}>${to}`);
    }),
  );
  expect(drawn.size).toBeGreaterThan(15);
  expect([...drawn].filter((edge) => !taken.has(edge))).toEqual([]);
});

describe('every other event changes nothing', () => {
  const GIVING_UP = 'resign claim RESIGN CLAIM';
  test.each([
    ['', `arrange ${GIVING_UP} COMMIT`],
    ['arrange COMMIT', `arrange ready ${GIVING_UP}`],
    ['arrange ready', `${GIVING_UP} COMMIT`],
    [BEGUN, `fire ${GIVING_UP}`],
    [`${BEGUN} fire`, `${GIVING_UP} ANSWER LIE`],
    [`${BEGUN} fire ANSWER`, `${GIVING_UP} SHOT`],
    [`${BEGUN} resign`, 'RESIGN CLAIM REVEAL FORGE'],
    [`${BEGUN} RESIGN`, 'REVEAL FORGE'],
    [`${BEGUN} RESIGN REVEAL`, 'rematch REMATCH'],
    ['resign', 'RESIGN CLAIM COMMIT rematch REMATCH'],
  ])('after %j only %j is taken', (script, allowed) => {
    const taken = play(script).words.filter((word) => {
      const { match, eventOf } = play(script);
      return stepChart(matchChart, match, eventOf(word));
    });
    expect(taken.sort()).toEqual(allowed.split(' ').filter(Boolean).sort());
  });

  test('a cell is fired at once, by either side', () => {
    const round = `${BEGUN} fire:5 ANSWER SHOT:7`;
    expect(() => play(`${round} fire:5`)).toThrow('fire:5 was refused');
    expect(() => play(`${round} fire:7 ANSWER SHOT:7`)).toThrow('SHOT:7 was refused');
  });

  test('an illegal layout, too few salts, a short commitment and a stray answer are refused', () => {
    const them = seal(layout(ROWS));
    const [miss, hit] = them.answers(cells('J9 J10'));
    const noSuchShip = { ...hit, result: 'sunk', ship: { ...them.reveal.ships[0], index: 5 } };
    const refused: [string, unknown][] = [
      ['', { type: 'arrange', layout: layout('A7h B1h C1h D1h E1h') }],
      ['arrange', { type: 'ready', salts: saltsFor('host', 104) }],
      ['', { type: 'their.commit', commitment: { ...them.commitment, ships: [] } }],
      [`${BEGUN} fire:${String(cell('J10'))}`, { type: 'their.answer', answer: miss }],
      [`${BEGUN} fire:${String(cell('J10'))}`, { type: 'their.answer', answer: noSuchShip }],
    ];
    for (const [script, event] of refused) {
      expect(stepChart(matchChart, play(script).match, event as MatchEvent)).toBeUndefined();
    }
  });
});

test.each([
  ['resign', 'resign'],
  [`${BEGUN} resign RESIGN REVEAL`, 'commit resign reveal'],
  [`${BEGUN} fire:0 LIE`, 'commit shot reveal'],
  [`${BEGUN} RESIGN REVEAL REMATCH rematch`, 'commit reveal rematch'],
  [`${BEGUN} fire ANSWER SHOT CLAIM`, 'commit shot answer reveal'],
])('%j sends %j: a committed fleet is revealed once, at any ending', (script, sent) => {
  expect(play(script).sent.join(' ')).toBe(sent);
});

test('leaving a live match resigns it, and reveals before the goodbye', () => {
  const { sent } = stepChart(matchChart, play(BEGUN).match, { type: 'leave' });
  expect(sent.map(({ type }) => type)).toEqual(['resign', 'reveal', 'leave']);
});

describe('a claim', () => {
  test.each([
    ['', 'away'],
    ['arrange ready', 'away ready'],
    [BEGUN, 'away'],
    [`${BEGUN} fire`, 'away answer'],
    [`${BEGUN} fire ANSWER`, 'away shot'],
  ])('after %j is taken only once one of these timers has run out: %s', (script, timers) => {
    const taken = [undefined, 'away', 'ready', 'answer', 'shot'].filter((expired) =>
      stepChart(matchChart, play(script).match, { type: 'claim', conditions: { expired } }),
    );
    expect(taken).toEqual(timers.split(' '));
  });

  test('after an absence of our own is taken only if it says so, and wins nothing', () => {
    const claim = { type: 'claim', conditions: { expired: 'away', absent: true } };
    expect(stepChart(matchChart, play(BEGUN).match, claim)).toBeUndefined();
    const { state, sent } = stepChart(matchChart, play(BEGUN).match, { ...claim, absent: true });
    expect([nameOf(state), sent[0]]).toEqual(['Lose.Unverified', { type: 'claim', absent: true }]);
  });

  test('in a journal, which holds no timers, replays', () => {
    const opponent = { name: 'Bo', nonce: 'cd'.repeat(16), key: 'ef'.repeat(32) };
    const seating = {
      seat: 'host',
      name: 'Ada',
      nonce: 'ab'.repeat(16),
      rules: 'classic',
      opponent,
    };
    const entry = { type: 'act', at: 0, act: { type: 'claim' }, sent: [] };
    expect(nameOf(restore(matchMode, seating, [entry]).past.state)).toBe('Win.Unverified');
  });
});

test.each([
  ['arrange', { type: 'ready', salts: saltsFor('host') }, { doubt: 'resumed' }],
  ['arrange', { type: 'arrange', layout: layout(ROWS) }, { doubt: 'torn' }],
  [BEGUN, { type: 'fire', cell: 0 }, { doubt: 'behind' }],
  [BEGUN, { type: 'resign' }, { doubt: 'torn' }],
  [BEGUN, { type: 'leave' }, { doubt: 'torn' }],
  [BEGUN, { type: 'say', text: 'Ahoy' }, { undelivered: 100 }],
  [`${BEGUN} RESIGN REVEAL`, { type: 'rematch' }, { recordError: { code: 'disk.full' } }],
])('after %j, the chart itself refuses %j under %j', (script, act, conditions) => {
  const { match } = play(script);
  expect(stepChart(matchChart, match, act)).toBeDefined();
  expect(stepChart(matchChart, match, { ...act, conditions })).toBeUndefined();
});
