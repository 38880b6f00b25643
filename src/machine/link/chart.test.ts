import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { SimulatedClock } from '../../../test/simulation/clock';
import { seededRandom } from '../../game/random';
import { serverError } from '../protocol/server-error';
import { linkChart, stateOfLink } from './chart';

const WELCOME = { type: 'welcome', received: 0 };

/** A guest's link, whose attempts go as `answer` says. By default they are swallowed. */
function guestLink(hasConnectedBefore: boolean, answer: (dialed, clock) => unknown = () => 0) {
  const clock = new SimulatedClock();
  const starts: number[] = [];
  const open = { now: 0, most: 0 };
  const dial = (_route, dialed) => {
    starts.push(clock.now());
    open.most = Math.max(open.most, ++open.now);
    clock.setTimeout(() => answer(dialed, clock), 0);
    return () => open.now--;
  };
  const nothing = () => undefined;
  const guest = { dial, route: () => ({}), fallback: nothing, greet: () => ({}), meet: nothing };
  const sink = { attach: nothing, take: nothing, detach: nothing };
  const input = { env: { clock, random: seededRandom('link') }, guest, sink, hasConnectedBefore };
  const link = createActor(linkChart, { input, clock }).start();
  const gaps = () => starts.slice(1).map((start, index) => start - starts[index]);
  return { clock, starts, gaps, open, link, state: () => stateOfLink(link) };
}

/** A connection that answers a Hello after `welcomeMs`, if at all, and drops after `lastsMs`. */
function connection(clock, { welcomeMs, lastsMs, roundTripMs = 0 }) {
  let receiver;
  return {
    roundTripMs,
    listen: (next) => (receiver = next),
    close: () => undefined,
    send() {
      if (welcomeMs !== undefined) clock.setTimeout(() => receiver.frame(WELCOME), welcomeMs);
      if (lastsMs !== undefined)
        clock.setTimeout(() => receiver.lost({ code: 'dropped' }), lastsMs);
    },
  };
}

const refused = (dialed) => dialed.failed({ code: 'nobody-listening' });

describe('a first join', () => {
  test('fails at once at a closed port', () => {
    const { clock, state } = guestLink(false, refused);
    clock.run(1);
    expect(state()).toMatchObject({ closed: true, error: { code: 'nobody-listening' } });
  });

  test('asks twice more if a server is too busy with wrong codes to look up this one', () => {
    const { clock, state, starts } = guestLink(false, (dialed) =>
      dialed.failed(serverError('too-many-guesses')),
    );
    clock.run(1);
    expect([state(), starts.length]).toMatchObject([{ closed: true }, 3]);
  });

  test('goes on for as long as each step ends in time, and waits longer for a slow Welcome', () => {
    const { clock, state } = guestLink(false, (dialed, clock) => {
      clock.setTimeout(() => dialed.progressed(), 5000);
      clock.setTimeout(() => dialed.progressed(2500), 10_000);
      const slow = connection(clock, { welcomeMs: 9000, roundTripMs: 2500 });
      clock.setTimeout(() => dialed.connected(slow), 19_000);
    });
    clock.run(11_000);
    expect(state()).toMatchObject({ connected: false, closed: false, roundTripMs: 2500 });
    clock.run(18_000);
    expect(state().connected).toBe(true);
  });

  test.each([
    [[undefined, 10], { connected: true }],
    [[undefined, undefined], { closed: true, error: { code: 'stalled' } }],
  ])(
    'tries a stalled greeting once more, since it may have taken the seat: %j',
    (welcomes, end) => {
      const { clock, state, starts } = guestLink(false, (dialed, clock) =>
        dialed.connected(connection(clock, { welcomeMs: welcomes[starts.length - 1] })),
      );
      clock.run(9000);
      expect([state(), starts.length]).toMatchObject([end, 2]);
    },
  );

  test('that was answered and then cut off is tried for a minute, and blames no firewall', () => {
    const { clock, state, starts } = guestLink(
      false,
      (dialed, clock) => starts.length === 1 && dialed.connected(connection(clock, {})),
    );
    clock.run(63_000);
    expect(state().closed).toBe(false);
    clock.run(1000);
    expect(state()).toMatchObject({ closed: true, error: { code: 'stalled' } });
  });
});

describe('redialing', () => {
  test('backs off to uneven pauses of 2 to 4 s', () => {
    const { clock, gaps } = guestLink(true, refused);
    clock.run(120_000);
    const longest = [500, 1000, 2000, ...Array(100).fill(4000)];
    expect(gaps().filter((gap, at) => gap < longest[at] / 2 || gap > longest[at])).toEqual([]);
    expect(new Set(gaps()).size).toBeGreaterThan(25);
  });

  test('overlaps a swallowed attempt with one more, and no more', () => {
    const { clock, open } = guestLink(true);
    clock.run(60_000);
    expect(open.most).toBe(2);
  });

  test('does not overlap an attempt that has been answered', () => {
    const { clock, open, starts } = guestLink(true, (dialed) => dialed.progressed(2500));
    clock.run(25_000);
    expect([open.most, starts.length]).toEqual([1, 3]);
  });

  test.each([
    ['goes on backing off from connections that drop at once', 10, (gap) => gap >= 2000],
    ['starts short again after a connection that worked', 1500, (gap) => gap <= 1750],
  ])('%s', (_, lastsMs, isExpected) => {
    const { clock, gaps } = guestLink(true, (dialed, clock) =>
      dialed.connected(connection(clock, { welcomeMs: 1, lastsMs })),
    );
    clock.run(60_000);
    expect(gaps().slice(-5).map(isExpected)).toEqual(Array(5).fill(true));
  });

  test('starts short again when the player gives a new address', () => {
    const { clock, link, starts } = guestLink(true, refused);
    clock.run(60_000);
    const before = starts.length;
    link.send({ type: 'redial' });
    clock.run(250);
    expect(starts).toHaveLength(before + 1);
  });
});
