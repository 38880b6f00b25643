import { describe, expect, it } from 'vitest';
import { afterVolleys, lobby, played } from '../../../../e2e/views/screens/melee';
import { viewOf } from '../../../../test/support/match-views';
import { alertBetween } from '../../alerts/turn-alert';
import { parseTypedInput } from '../../commands/parse';
import { cuesBetween } from '../../sound/cues';
import { toText } from '../../text/language';
import { announcementsOf } from './announcements';
import { runCommand } from './commands';
import { leavePromptOf } from './leave-prompt';
import { placeOf } from './players';
import { promptOf } from './prompt';
import { reportsOf } from './reports';
import { storyOf } from './story';

// All three have ships along rows B, D, F, H and J from column 1. The Destroyer is J1 to J2.
const START = afterVolleys();
const picked = (waiting) => ({ ...START, state: 'Picked', pick: 0, waiting });
const without = (out, melee = START) => ({
  ...melee,
  players: melee.players.map((one, index) => (index === 1 ? { ...one, out, afloat: false } : one)),
});

function promptText(melee) {
  const { headline, news, advice } = promptOf(melee, reportsOf(melee).at(-1));
  return `${toText(headline)}: ${toText([news, advice].flat())}`;
}

it.each([
  [lobby(2), 'Get ready: It takes one more player'],
  [lobby(4, { secondsToReady: 9 }), 'Get ready: The others begin without you in 9 seconds.'],
  [afterVolleys('A1 A2 A3'), 'Pick a cell: You missed at A1. Nobody scores.'],
  [afterVolleys('B1 A2 A3'), 'You hit 2 ships at B1. You score 2!'],
  [afterVolleys('B1 B1 A3'), 'You and Grace score 1! Your Carrier was hit.'],
  [afterVolleys('A1 J1 J2'), 'Grace and Alan score 1. You lost your Destroyer.'],
  [afterVolleys('J1 A1 A2', 'J2 A3 A4'), 'You sank Grace’s Destroyer!'],
  [picked({ for: 'pick', from: ['Grace'] }), 'Aimed: You picked A1. Waiting for Grace to pick.'],
  [
    picked({ for: 'answers', from: ['Alan'], secondsLeft: 1 }),
    'Waiting for Alan to say hit or miss. The game goes on without them in 1 second.',
  ],
  [without({ why: 'left' }, afterVolleys('A1 A2 A3')), 'Nobody scores. Grace left the melee.'],
  [without({ why: 'silent' }), 'Grace did not answer in time, and is out.'],
  [
    without({ why: 'cheated', cheat: { kind: 'two-messages' } }),
    'Grace cheated, and is out. Different players were told different things.',
  ],
  [{ ...START, ending: { result: 'none', why: 'alone' } }, 'No result: Everyone else stopped'],
])('the prompt %#', (melee, text) => {
  expect(promptText(melee)).toContain(text);
});

it('finds the volley of every shot, as the rules counted its hits', () => {
  const melee = played(6, Infinity);
  const reports = reportsOf(melee);
  const landings = reports.flatMap((report) => report.landings);
  expect(landings).toHaveLength(melee.players.flatMap(({ shots }) => shots).length);
  for (const { mine, landings } of reports) {
    const hits = landings.filter(({ isMine, shot }) => isMine && shot.result !== 'miss');
    expect(hits).toHaveLength(mine?.hits ?? 0);
  }
});

it('shares a place and a win between equals, and gives none to whoever left', () => {
  const { players } = without({ why: 'left' }, played(4, 0));
  const scored = players.map((one, index) => ({ ...one, points: [3, 9, 5, 5][index] }));
  expect(scored.map((one) => placeOf(one, scored))).toEqual([3, undefined, 1, 1]);
  const { headline } = storyOf({ players: scored }, { result: 'lose', winners: [2, 3] });
  expect(toText(headline)).toBe('Alan and Barbara share the win');
});

it('points to Rematch only while there is a link to play over', () => {
  const told = (status) =>
    toText(storyOf({ ...START, link: { status } }, { result: 'none', why: 'alone' }).story);
  expect(told('connected')).toContain('Rematch');
  expect(told('closed')).not.toContain('Rematch');
});

it('warns of the 30 seconds on leaving, unless all rivals are the player’s own computers', () => {
  const members = START.members.map((one) => ({ ...one, removable: !one.me }));
  expect(leavePromptOf(START).text).toContain('30 seconds');
  expect(leavePromptOf({ ...START, members }).text).toContain('the computers wait');
});

describe('a change of View', () => {
  const waiting = picked({ for: 'pick', from: ['Grace', 'Alan'] });
  const clock = (secondsToPick) => ({ ...START, secondsToPick });

  it.each([
    [lobby(2), lobby(3), 'Alan joined.', ['tick']],
    [
      lobby(3, { state: 'Ready' }),
      START,
      'The melee begins, against Grace and Alan. Pick a cell.',
      ['turn'],
    ],
    [START, waiting, 'Waiting for Grace and Alan to pick.', []],
    [waiting, picked({ for: 'pick', from: ['Alan'] }), '', []],
    [clock(7), clock(6), '', []],
    [clock(6), clock(5), '5 seconds left.', ['tick']],
    [clock(5), clock(4), '', ['tick']],
    [
      waiting,
      afterVolleys('A1 A2 A3'),
      'You missed at A1. Nobody scores. Pick a cell.',
      ['shot.enemy', 'splash'],
    ],
    [
      waiting,
      afterVolleys('B1 J1 J2'),
      'You hit 2 ships at B1. Nobody scores. You lost your Destroyer. Pick a cell.',
      ['shot.enemy', 'hit.enemy', 'sinking.own'],
    ],
    [START, without({ why: 'left' }), 'Grace left the melee.', []],
  ])('is spoken and sounded %#', (before, after, speech, cues) => {
    expect(announcementsOf(before, after).join(' ')).toBe(speech);
    expect(cuesBetween(viewOf(before), viewOf(after))).toEqual(cues);
  });

  it('tells the end in whole sentences', () => {
    const over = { ...START, state: 'Over', ending: { result: 'lose', winners: [1] } };
    expect(announcementsOf(START, over).join(' ')).toMatch(/^Grace wins\. Won with/);
  });

  it('calls the player once for each volley, and when the others are about to begin', () => {
    expect(alertBetween(waiting, afterVolleys('A1 A2 A3'))?.headline).toBe('Volley 2 of the melee');
    expect(alertBetween(clock(7), clock(6))).toBeUndefined();
    expect(alertBetween(lobby(4), lobby(4, { secondsToReady: 9 }))?.mark).toBe('Press Ready');
  });
});

it.each([
  [
    'row B',
    'Enemy waters, row B: B1 explored (Grace and Alan are hit here.), B2 to B8 unexplored, ' +
      'B9 unexplored (Lands only on Grace.), B10 unexplored.',
  ],
  ['fleet', 'Grace: 0 points, 5 ships afloat. Hit at B1.'],
  ['last', 'Volley 1. You hit 2 ships at B1. You score 2!'],
])('answers “%s”', (typed, reply) => {
  expect(runCommand(parseTypedInput(typed).value, afterVolleys('B1 B9 A1'))).toContain(reply);
});
