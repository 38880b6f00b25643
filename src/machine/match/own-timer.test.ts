import { describe, expect, test } from 'vitest';
import { battle, viewOf } from '../../../test/simulation/battle';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const FOR_GOOD = 24 * 60 * MINUTE;

const WON = { result: 'win', reason: 'left', counts: true };
const UNSCORED = { result: 'none', reason: 'left', counts: false, absent: 'me' };

/** The words say what happens, in order, to the host: who has the turn. Numbers are seconds. */
function live(story: string) {
  const simulation = battle();
  const { host, guest, clock, network, fire } = simulation;
  const steps = {
    waits: () => undefined,
    fires: () => fire(host, 'A1'),
    sleeps: (ms) => host.sleep(ms),
    quits: (ms) => host.quit(ms),
    crashes: (ms) => host.crash(ms),
    'is-cut-off': () => network.partition(),
    reconnects: () => network.heal(),
    'is-left': () => guest.crash(FOR_GOOD),
  };
  for (const step of story.split(', ')) {
    const [word, seconds = 0] = step.split(' ');
    steps[word](Number(seconds) * SECOND);
    clock.run(Number(seconds) * SECOND + 2);
  }
  return simulation;
}

describe('a player who finds nobody', () => {
  test.each([
    ['is-left, sleeps 180', UNSCORED],
    ['is-left, quits 180', UNSCORED],
    ['is-left, crashes 180', UNSCORED],
    ['is-left, sleeps 180, waits 2, quits 1', UNSCORED],
    ['is-left, sleeps 180, waits 2, crashes 1', UNSCORED],
    ['is-left, quits 180, waits 2, quits 1, waits 2, crashes 1', UNSCORED],
    ['is-left, sleeps 35, waits 2, quits 35', UNSCORED],
    // These naps are short, but so was the time that the player had left.
    ['waits 285, is-left, sleeps 20', UNSCORED],
    ['is-cut-off, waits 45, reconnects 20, is-left, sleeps 20', UNSCORED],
    ['quits 180, waits 20, is-left, quits 10', UNSCORED],
    ['is-left, sleeps 40', WON],
    ['is-left, quits 40', WON],
    ['is-left, waits 200, quits 10', WON],
    ['is-cut-off, waits 180', WON],
    ['sleeps 180, waits 20, is-left', WON],
    ['fires, quits 180, waits 20, is-left, crashes 1', WON],
  ])('and %s ends the match with %j', (story, ending) => {
    const { host, clock, act } = live(story);
    clock.run(70 * SECOND);
    expect(viewOf(host).wait).toMatchObject({ secondsLeft: 0, wins: ending.counts });
    act(host, { type: 'claim' });
    host.crash(0);
    clock.run(SECOND);
    expect(viewOf(host)).toMatchObject({ ending, score: { me: Number(ending.counts) } });
  });

  test('cannot score with a claim that is the first thing to happen on waking', () => {
    const { host, clock } = live('is-left, waits 70');
    const awake = clock.now.bind(clock);
    clock.now = () => awake() + 3 * MINUTE;
    host.player.move({ type: 'claim' });
    expect(viewOf(host).ending).toMatchObject(UNSCORED);
  });
});

test('a sleeper that wakes to an old shot has not heard the claim, and does not cancel it', () => {
  const { host, guest, clock, network, act, fire } = battle();
  guest.sleep(3 * MINUTE);
  fire(host, 'A1');
  clock.run(70 * SECOND);
  act(host, { type: 'claim' });
  network.partition();
  clock.run(3 * MINUTE);
  expect(viewOf(guest)).toMatchObject({ state: 'Attacking', wait: { absent: true } });
  act(guest, { type: 'claim' });
  expect(viewOf(guest).ending).toMatchObject(UNSCORED);

  network.heal();
  clock.run(30 * SECOND);
  expect([host, guest].map(viewOf)).toMatchObject([
    { ending: { ...WON, verdict: 'verified' }, score: { me: 1, opponent: 0 } },
    { ending: { result: 'lose', counts: false }, score: { me: 0, opponent: 0 } },
  ]);
});

test('a sleep is in the journal before the shot that was waiting', () => {
  const { host, guest, clock, fire } = battle();
  guest.sleep(3 * MINUTE);
  fire(host, 'A1');
  const before = guest.disk.entries.length;
  clock.run(3 * MINUTE);
  expect(guest.disk.entries.slice(before, before + 2)).toMatchObject([
    { type: 'timer', graceMs: 0 },
    { type: 'receive', message: { type: 'shot' } },
  ]);
});

test('a sleeper that wakes to an old Welcome has not heard either', () => {
  const { host, guest, clock, network } = battle();
  network.loses = (frame) => {
    if (frame.type === 'welcome') guest.sleep(3 * MINUTE);
    return false;
  };
  host.crash(0);
  clock.runUntil(() => !guest.player, MINUTE);
  clock.run(10 * SECOND);
  network.partition();
  clock.run(3 * MINUTE);
  expect(viewOf(guest).wait).toMatchObject({ wins: false, absent: true });
});

test('two apps that slept together and kept their connection are in touch after one shot', () => {
  const { host, guest, clock, fire } = battle();
  const awake = clock.now.bind(clock);
  // Timers do not run on while a computer sleeps: only the date has moved.
  for (const { player } of [host, guest]) player.env.clock.now = () => awake() + 3 * MINUTE;
  host.player.refresh();
  const isAbsent = () => host.player.live.conditions(host.player.channel).absent;
  expect(isAbsent()).toBe(true);
  fire(host, 'A1');
  expect(isAbsent()).toBe(false);
});

describe('the player who owes a move', () => {
  test.each(['shot', 'ready'])('sees the same last minute for a %s as the other', (reason) => {
    const { host, guest, clock, act } = battle(reason === 'shot');
    const [slow, other] = reason === 'shot' ? [host, guest] : [guest, host];
    clock.run(239 * SECOND);
    expect(viewOf(slow).deadline).toBeUndefined();
    for (const seconds of [2, 30, 30]) {
      clock.run(seconds * SECOND);
      expect(viewOf(slow).deadline).toEqual({
        reason,
        secondsLeft: viewOf(other).wait.secondsLeft,
      });
    }
    expect([viewOf(slow).deadline.secondsLeft, viewOf(other).deadline]).toEqual([0, undefined]);
    act(slow, reason === 'shot' ? { type: 'fire', cell: 0 } : { type: 'ready' });
    expect(viewOf(slow).deadline).toBeUndefined();
  });

  test.each(['sleeps', 'quits', 'crashes'])('is still warned in time if their app %s', (gap) => {
    const { host, guest } = live(`waits 200, ${gap} 30, waits 30`);
    const gapSeconds = viewOf(host).deadline.secondsLeft - viewOf(guest).wait.secondsLeft;
    expect(Math.abs(gapSeconds)).toBeLessThanOrEqual(1);
  });

  test('is not hurried by the computer', () => {
    const { host, clock } = battle();
    host.player.changeSeating({ ...host.player.seating, computer: { level: 'easy', seed: '' } });
    clock.run(280 * SECOND);
    expect(viewOf(host)).toMatchObject({ state: 'Attacking', deadline: undefined });
  });

  test('is not hurried in a match that both had put aside', () => {
    const { host, guest, clock } = live('waits 280');
    for (const device of [host, guest]) device.quit(60 * MINUTE);
    clock.run(61 * MINUTE);
    expect(viewOf(host)).toMatchObject({ link: { status: 'connected' }, deadline: undefined });
  });
});
