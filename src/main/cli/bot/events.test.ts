import { expect, test } from 'vitest';
import { Subscribers } from '../../../machine/runtime/subscribers';
import { reportGame } from './events';

test('each match has its end printed once, even if it began and ended in one step', () => {
  const subscribers = new Subscribers();
  const printed: number[] = [];
  let view = { kind: 'match', number: 1, opponent: { name: 'Bo' }, shots: [] };
  const ending = {
    printsResumed: true,
    isFinal: () => true,
    print: ({ number }) => printed.push(number),
  };
  reportGame({ subscribe: subscribers.add, view: () => view }, {}, ending);

  for (const number of [1, 1, 2, 2]) {
    view = { ...view, number, ending: {} };
    subscribers.notify();
  }
  expect(printed).toEqual([1, 2]);
});
