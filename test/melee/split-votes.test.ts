import { expect, test } from 'vitest';
import { latestVote } from '../../src/machine/melee/play';
import type { Turn } from './cheating-player';
import { withCheat } from './cheating-setup';

const [ADA, BO, CY] = [0, 1, 2];

/** Cy has left, and Ada and Bo need only Di's vote to go on. Di has made every move. */
function awaitingDisVote() {
  let turn: Turn;
  const game = withCheat((latest) => [(turn = latest).move], { thinkMs: 5000 });
  const { devices, clock, cheat } = game;
  const playOf = (device: number) => devices[device].player.state.context.play;
  game.volleys(1);
  clock.run(100);
  devices[CY].player.move({ type: 'leave' });
  clock.run(10_000);
  expect([ADA, BO].map((device) => latestVote(playOf(device)).length)).toEqual([1, 1]);

  const [ada, bo, cy] = [ADA, BO, CY].map((device) => playOf(device).me);
  const vote = (to: number, ...out: number[]) =>
    cheat.send(to, [cheat.sign({ ...turn.move, body: { type: 'vote', out: out.sort() } })]);
  const finish = () => game.finish([devices[ADA], devices[BO]]);
  return { ada, bo, cy, vote, finish };
}

const OUT = { Cy: { why: 'left' }, Di: { why: 'cheated', cheat: { kind: 'two-messages' } } };

test('a vote that lets one player go on, and a wider one that holds another back, are a cheat', () => {
  const { ada, bo, cy, vote, finish } = awaitingDisVote();
  vote(BO, ada, bo);
  vote(ADA, cy);
  expect(finish()).toEqual([OUT, OUT]);
});

test('a player who has no room for a cheat’s third vote still follows one who went by it', () => {
  const { ada, bo, cy, vote, finish } = awaitingDisVote();
  vote(BO, ada);
  vote(BO, bo);
  vote(ADA, cy);
  expect(finish()).toEqual([OUT, OUT]);
});
