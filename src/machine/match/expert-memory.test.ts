import { expect, test } from 'vitest';
import { ROWS, fleet } from '../../../test/support/notation';
import { resignedSeries } from '../../../test/support/resigned-series';
import { STRATEGIES } from '../../game/computer/strategy';
import { fail, succeed } from '../../game/result';
import { Subscribers } from '../runtime/subscribers';
import { ExpertMemory, RECALL_WAIT_MS } from './expert-memory';

const GAME = { fleet: fleet(ROWS), shots: [] };

/** The test answers each of `recalls`. `moves` has what the computer did, and how many games it knew. */
function againstExpert() {
  const [recalls, moves, forgetting] = [[], [], new Subscribers()];
  const pastGames = {
    subscribe: forgetting.add,
    recall(match, report) {
      const recall = { number: match.number, report, isCancelled: false };
      recalls.push(recall);
      return () => (recall.isCancelled = true);
    },
  };
  const learner = ({ length }) => ({
    hide: (rules, random) => (moves.push(`hide ${length}`), STRATEGIES.easy.hide(rules, random)),
    aim: (waters, random) => (moves.push(`aim ${length}`), STRATEGIES.easy.aim(waters, random)),
  });
  let memory;
  const series = resignedSeries({}, (session) => {
    memory = new ExpertMemory(session, pastGames, learner, session.refresh);
    return { strategy: memory.strategy, isBusy: memory.isBusy };
  });
  const answer = (recalled) => {
    recalls.at(-1).report(recalled);
    series.clock.run(100);
  };
  return { ...series, memory, recalls, moves, forgetting, answer };
}

test('the expert hides only once it has recalled, and recalls again for a rematch', () => {
  const { clock, play, move, answer, recalls, moves, memory } = againstExpert();
  clock.run(RECALL_WAIT_MS / 2);
  expect(moves).toEqual([]);
  answer(succeed([GAME]));
  play(ROWS, 'A1');

  move({ type: 'rematch' });
  expect(memory.recalled).toBeUndefined();
  answer(succeed([GAME, GAME]));
  expect(moves).toEqual(['hide 1', 'aim 1', 'hide 2']);
  expect(recalls).toMatchObject([
    { number: 1, isCancelled: true },
    { number: 2, isCancelled: false },
  ]);
});

test('it plays on without records that are slow, and uses them when they come', () => {
  const { clock, begin, answer, move, moves } = againstExpert();
  clock.run(RECALL_WAIT_MS);
  begin(ROWS, 'A1');
  answer(succeed([GAME]));
  move({ type: 'fire', cell: 1 });
  expect(moves).toEqual(['hide 0', 'aim 0', 'aim 1']);
});

test('it plays at once when they cannot be read', () => {
  const { answer, moves } = againstExpert();
  answer(fail('notice.analysis-stopped'));
  expect(moves).toEqual(['hide 0']);
});

test('it forgets in the middle of a match', () => {
  const { begin, answer, move, moves, recalls, forgetting } = againstExpert();
  answer(succeed([GAME]));
  begin(ROWS, 'A1');
  forgetting.notify();
  move({ type: 'fire', cell: 1 });
  expect(moves).toEqual(['hide 1', 'aim 1', 'aim 0']);
  expect(recalls).toMatchObject([{ isCancelled: true }]);
});

test('once stopped, it leaves no reading and no wait behind', () => {
  const { memory, recalls } = againstExpert();
  memory.stop();
  expect(recalls).toMatchObject([{ isCancelled: true }]);
  expect(memory.isBusy()).toBe(false);
});
