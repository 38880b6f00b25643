import { SimulatedClock } from 'xstate';
import { expect, test } from 'vitest';
import { succeed } from '../../game/result';
import { Subscribers } from '../runtime/subscribers';
import { attachBot } from './bot-driver';

/** A bot that has been asked for its first move, and answers when the test does. */
function thinkingBot() {
  const [clock, changes, made, asked] = [new SimulatedClock(), new Subscribers(), [], []];
  const seat = { subscribe: changes.add, move: (move) => succeed(void made.push(move)) };
  const moves = () => new Promise((resolve, reject) => asked.push({ resolve, reject }));
  const detach = attachBot(seat, clock, () => ({ pauseMs: 1, moves }));
  const goOn = async () => {
    await Promise.resolve();
    changes.notify();
    clock.increment(1000);
  };
  clock.increment(1);
  return { made, asked, detach, goOn };
}

test('a bot is asked for one move at a time, however its seat changes meanwhile', async () => {
  const { made, asked, goOn } = thinkingBot();
  await goOn();
  expect([made, asked.length]).toEqual([[], 1]);
  asked[0].resolve(['B7']);
  await goOn();
  expect([made, asked.length]).toEqual([['B7'], 2]);
});

test('an answer that comes after the bot was detached is dropped', async () => {
  const { made, asked, detach, goOn } = thinkingBot();
  detach();
  asked[0].resolve(['B7']);
  await goOn();
  expect([made, asked.length]).toEqual([[], 1]);
});
