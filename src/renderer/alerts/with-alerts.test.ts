import { expect, it, vi } from 'vitest';
import { matchIn, viewOf } from '../../../test/support/match-views';
import { withAlerts } from './with-alerts';

function watch(...screens) {
  const calls = [];
  let standing;
  const notifier = {
    requestPermission: vi.fn(),
    show: ({ headline }) => calls.push((standing = headline)),
    clear: () => (standing = undefined),
  };
  const subscribe = (listener) => screens.forEach((screen) => listener(viewOf(screen)));
  const bridge = withAlerts({ send: vi.fn(), subscribe }, notifier);
  bridge.subscribe(vi.fn());
  return { bridge, notifier, calls, standing };
}

const TURN = 'Your turn against Grace';
const SALVO = [
  matchIn('Waiting'),
  matchIn('Attacking', 'o'),
  matchIn('Attacking', 'o'),
  matchIn('AttackWait', 'o'),
  matchIn('Attacking', 'oX'),
];

it('calls once for a turn of many shots', () => {
  expect(watch(...SALVO)).toMatchObject({ calls: [TURN], standing: TURN });
});

it.each(['Waiting', 'Win'])('takes the call back in %s', (state) => {
  expect(watch(...SALVO, matchIn(state, 'oXO')).standing).toBeUndefined();
});

it('calls again for the next turn, even if no View came between', () => {
  expect(watch(...SALVO, matchIn('Attacking', 'oXOo')).calls).toEqual([TURN, TURN]);
});

it.each([
  ['Attacking', 'shot', 'Your time against Grace is running out'],
  ['Setup', 'ready', 'Grace is waiting for your fleet'],
])('calls once more in %s when time is short', (state, reason, headline) => {
  const late = (secondsLeft) => matchIn(state, '', { deadline: { reason, secondsLeft } });
  expect(watch(matchIn(state), late(60), late(59), late(0)).calls).toEqual([headline]);
});

it('calls a waiting host once when a guest arrives', () => {
  const { calls } = watch({ kind: 'hosting' }, matchIn('Setup'), matchIn('Setup'));
  expect(calls).toEqual(['Grace has joined your game']);
});

it.each([
  ['a reload', [matchIn('Attacking', 'o')]],
  ['resuming', [{ kind: 'home' }, matchIn('Attacking', 'o')]],
  ['joining', [{ kind: 'joining' }, matchIn('Setup')]],
])('does not call for %s', (_name, screens) => {
  expect(watch(...screens).calls).toEqual([]);
});

it.each([
  ['host', { kind: 'home' }, 1],
  ['ready', matchIn('Setup'), 1],
  ['ready', matchIn('Setup', '', { opponent: { computer: true } }), 0],
  ['random', matchIn('Setup'), 0],
])('asks for permission only before a wait for a person: %s, case %#', (type, screen, times) => {
  const { bridge, notifier } = watch(screen);
  bridge.send({ type });
  expect(notifier.requestPermission).toHaveBeenCalledTimes(times);
});
