import { expect, test } from 'vitest';
import { ROWS, fleet } from '../../../test/support/notation';
import { saltFleet } from '../../game/commitment';
import { playersIn } from '../../game/melee/battle';
import { pick, seededRandom } from '../../game/random';
import { messageId } from '../protocol/melee-ids';
import { nextVote, settle } from './agreement';
import { ownMessages } from './own-messages';
import { goOn, newPlay, nextRound } from './play';
import { Pool } from './pool';
import { tallyOf } from './tally';

const FLEET = fleet(ROWS);
const SECRET = saltFleet(FLEET, Array(105).fill(''));

/** One player in a single round of picks. No clock runs: the test says when a deadline passes. */
class Player {
  readonly pool = new Pool('');
  deadline = 0;
  round;

  constructor(me: number, count: number) {
    const players = Array.from({ length: count }, (_, i) => ({ key: `${i}`, name: '' }));
    const own = { key: `${me}`, fleet: FLEET, secret: SECRET };
    const play = newPlay({ terms: { number: 1, players }, at: 0 }, own);
    this.round = { ...play, step: 'pick', pick: { cell: 0, salt: '' } };
    this.think();
  }

  /** Who is still in, once the round is settled. */
  get kept() {
    return this.round.round > 1 ? playersIn(this.round.battle) : undefined;
  }

  hear(messages) {
    for (const message of messages)
      if (this.pool.wants(message, this.round)) this.pool.add(message);
    this.think();
  }

  timeOut() {
    this.think(++this.deadline);
  }

  private think(deadline?: number) {
    const { round, pool } = this;
    for (const message of ownMessages(round, false)) pool.add(message);
    if (this.kept) return;
    const tally = tallyOf(round, pool);
    const act = settle(round, tally, pool, 0);
    const out = nextVote(round, tally, deadline);
    if (act) this.round = act.type === 'complete' ? nextRound(round, act) : goOn(round, act);
    else if (out) this.round = { ...round, votes: [...round.votes, out] };
    if (this.round !== round) this.think();
  }
}

const table = (count: number) => Array.from({ length: count }, (_, me) => new Player(me, count));
const tell = (from: Player, to: Player) => to.hear(from.pool.messages);

function talk(players: Player[]) {
  for (let pass = 0; pass < 4; pass++) {
    for (const from of players) for (const to of players) tell(from, to);
  }
}

test('a player who voted too soon follows one who had the move in time', () => {
  const [a, b, late] = table(3);
  talk([a, b]);
  a.timeOut();
  tell(late, a);
  expect(a.kept).toBeUndefined();
  tell(late, b);
  tell(b, a);
  expect([a.kept, b.kept]).toEqual([
    [0, 1, 2],
    [0, 1, 2],
  ]);
});

test('two who have each missed a different dead player still go on together', () => {
  const [a, b, x, y] = table(4);
  talk([a, b]);
  tell(x, a);
  tell(y, b);
  for (let deadline = 1; deadline <= 2; deadline++) {
    for (const player of [a, b]) player.timeOut();
    talk([a, b]);
  }
  expect([a.kept, b.kept]).toEqual([
    [0, 1],
    [0, 1],
  ]);
});

test('a third move of a cheat is held on another player’s word, and not on its own', () => {
  const [a, , cheat] = table(3);
  const [first] = cheat.pool.messages;
  const [second, third] = ['2', '3'].map((commitment) => ({
    ...first,
    body: { type: 'pick', commitment },
  }));
  const citing = (author: number) => ({ ...first, author, round: 2, seen: [messageId(third)] });
  a.hear([first, second, citing(2), third]);
  expect(a.pool.messages).not.toContain(third);
  a.hear([citing(1), third]);
  expect(a.pool.messages).toContain(third);
});

test('whatever arrives when, and whenever deadlines pass, those who keep each other in agree', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom('agreement', seed);
    const players = table(3 + (seed % 3));
    const impatience = random() * 0.1;
    for (let step = 0; step < 2000 && players.some(({ kept }) => !kept); step++) {
      const [from, to] = [pick(players, random), pick(players, random)];
      if (random() < impatience + step / 2000) to.timeOut();
      else to.hear(from.pool.messages.filter(() => random() < 0.5));
    }
    for (const [me, { kept }] of players.entries()) {
      expect(kept, `seed ${seed} ends`).toContain(me);
      outcomes.add(`${kept.length} of ${players.length}`);
      const mutual = kept.map((other) => players[other].kept).filter((set) => set?.includes(me));
      expect(new Set(mutual.map(String)).size, `seed ${seed} agrees`).toBe(1);
    }
  }
  expect(outcomes.size).toBe(3 + 4 + 5);
});
