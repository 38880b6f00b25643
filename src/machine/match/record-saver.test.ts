import { expect, test } from 'vitest';
import { simulatedMatch } from '../../../test/simulation/match';

const MINUTE = 60_000;

/** The host has resigned, and a minute later said something. */
function resigned(prepare: (simulation) => void = () => undefined) {
  const simulation = simulatedMatch();
  const { host, guest, clock } = simulation;
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  for (const { player } of [host, guest]) player.move({ type: 'ready' });
  clock.run(100);
  prepare(simulation);
  const endedAt = clock.now();
  host.player.move({ type: 'resign' });
  clock.run(MINUTE);
  expect(host.player.move({ type: 'say', text: 'Well played' }).ok).toBe(true);
  clock.run(100);
  const resume = () => {
    host.crash(0);
    clock.run(MINUTE);
  };
  return { ...simulation, endedAt, resume };
}

test('resuming does not bring back a deleted record, which can still be reviewed', () => {
  const { host, endedAt, resume } = resigned();
  expect(host.records.delete(1)).toBe(true);
  resume();
  expect(host.records.size).toBe(0);
  expect(host.player.live.record.endedAt).toBe(endedAt);
});

test('a record that the disk refused is written on resuming, with the time of the ending', () => {
  const { host, endedAt, resume } = resigned(({ host }) => (host.recordsRefused = true));
  expect(host.records.size).toBe(0);
  host.recordsRefused = false;
  resume();
  expect(host.records.get(1).endedAt).toBe(endedAt);
});

test.each(['before', 'after'])('a reveal that comes late, %s resuming, is recorded', (when) => {
  const { host, clock, endedAt, resume } = resigned(({ guest }) => guest.crash(3 * MINUTE));
  host.recordsRefused = when === 'before';
  if (when === 'after') resume();
  clock.run(3 * MINUTE);
  host.recordsRefused = false;
  if (when === 'before') {
    expect(host.records.get(1).transcript.guest.reveal).toBeUndefined();
    resume();
  }
  const transcript = { guest: { reveal: expect.anything() } };
  expect(host.records.get(1)).toMatchObject({ endedAt, transcript });
});
