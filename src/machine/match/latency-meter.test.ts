import { expect, test } from 'vitest';
import { LatencyMeter } from './latency-meter';

const [FIRST, SECOND] = [{}, {}];

/** A channel after a step that was stamped at `steppedAt`, and then written to the disk. */
const channel = (value: string, answers: number, steppedAt: number, connection = FIRST) => ({
  state: {
    matches: (name) => name === value,
    context: { transcript: { exchanges: Array(answers) } },
  },
  steppedAt,
  connection,
});

test.each([
  ['its answer, without the time that the disk took', channel('Waiting', 1, 70), 30],
  ['nothing if the link dropped meanwhile', channel('Waiting', 1, 70, SECOND), undefined],
  ['nothing if the match ended without an answer', channel('Win', 0, 70), undefined],
])('a shot is timed until %s', (_, after, latency) => {
  const meter = new LatencyMeter();
  meter.follow(channel('AttackWait', 0, 0), 40);
  meter.follow(after, 110);
  expect(meter.latestMs).toBe(latency);
});
