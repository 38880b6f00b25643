import { getEventListeners, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DIAL_TIMEOUT_MS } from '../../../machine/link/actors';
import { withDeadline } from './with-deadline';

const untilAborted = async (signal) => (signal.aborted || (await once(signal, 'abort'))) && 'ended';

test('work that is done has its signal aborted, and leaves no listener behind', async () => {
  const { signal: cancelled } = new AbortController();
  const seen = await withDeadline(cancelled, async (signal) => ({
    signal,
    during: signal.aborted,
  }));
  expect([seen.during, seen.signal.aborted]).toEqual([false, true]);
  expect(getEventListeners(cancelled, 'abort')).toEqual([]);
});

test('it ends when cancelled, before or after it began, and otherwise at the deadline', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  expect(await withDeadline(AbortSignal.abort(), untilAborted)).toBe('ended');

  const control = new AbortController();
  const cancelled = withDeadline(control.signal, untilAborted);
  control.abort();
  expect(await cancelled).toBe('ended');

  const slow = withDeadline(new AbortController().signal, untilAborted);
  vi.advanceTimersByTime(DIAL_TIMEOUT_MS);
  expect(await slow).toBe('ended');
});
