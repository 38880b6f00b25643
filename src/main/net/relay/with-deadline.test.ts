import { getEventListeners, once } from 'node:events';
import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../../test/simulation/clock';
import { STEP_TIMEOUT_MS } from '../../../machine/runtime/time-outs';
import { DEFAULT_TIMING } from '../timing';
import { withDeadline } from './with-deadline';

const clock = new SimulatedClock();
const timing = { ...DEFAULT_TIMING, clock };
const untilAborted = async ({ signal }) =>
  (signal.aborted || (await once(signal, 'abort'))) && 'ended';

test('work that is done has its signal aborted, and leaves no listener behind', async () => {
  const { signal: cancelled } = new AbortController();
  const seen = await withDeadline(timing, cancelled, async ({ signal }) => ({
    signal,
    during: signal.aborted,
  }));
  expect([seen.during, seen.signal.aborted]).toEqual([false, true]);
  expect(getEventListeners(cancelled, 'abort')).toEqual([]);
});

test('it ends when cancelled, before or after it began, and otherwise at the deadline', async () => {
  expect(await withDeadline(timing, AbortSignal.abort(), untilAborted)).toBe('ended');

  const control = new AbortController();
  const cancelled = withDeadline(timing, control.signal, untilAborted);
  control.abort();
  expect(await cancelled).toBe('ended');

  const slow = withDeadline(timing, new AbortController().signal, untilAborted);
  clock.run(STEP_TIMEOUT_MS);
  expect(await slow).toBe('ended');
});
