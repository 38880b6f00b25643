import { describe, expect, test } from 'vitest';
import { checkAgreement } from '../../../test/simulation/agreement';
import { simulatedMatch } from '../../../test/simulation/match';
import { simulatedRace } from '../../../test/simulation/race';
import { parseJournal } from '../../main/store/journal/format';
import { restoreJournal } from '../app/saved-games';

const SECOND = 1000;

function series() {
  const simulation = simulatedMatch();
  const { host, guest, clock } = simulation;
  const move = (device, type: string, fields = {}) => {
    expect(device.player.move({ type, ...fields })).toMatchObject({ ok: true });
    clock.run(100);
  };
  const finish = () => {
    for (const device of [host, guest]) move(device, 'ready');
    for (const device of host.player.view().state === 'Attacking' ? [host, guest] : [guest, host]) {
      move(device, 'fire', { cell: 0 });
    }
    move(guest, 'resign');
  };
  const rematch = () => [host, guest].forEach((device) => move(device, 'rematch'));
  const restart = (device) => {
    device.crash(0);
    clock.run(10 * SECOND);
  };
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  return { ...simulation, move, finish, rematch, restart };
}

/** The match at which a device's journal begins. */
const firstMatchOf = ({ disk }) =>
  parseJournal(disk.text).value.entries.find(({ carried }) => carried)?.carried.number ?? 1;

describe('a series', () => {
  test('keeps its score and chat, in a journal and a channel that do not grow', () => {
    const { host, guest, move, finish, rematch, restart } = series();
    move(guest, 'say', { text: 'Best of eight?' });
    const sizes = Array.from({ length: 8 }, () => {
      finish();
      rematch();
      return [host.disk.text.length, host.player.channel.sent.length];
    });
    expect(sizes[7][0]).toBeLessThan(1.02 * sizes[2][0]);
    expect(sizes[7][1]).toBeLessThanOrEqual(sizes[2][1]);

    const before = host.player.view();
    expect(before).toMatchObject({ number: 9, chat: { lines: [{ text: 'Best of eight?' }] } });
    restart(host);
    expect(host.player.view()).toEqual({ ...before, link: expect.anything() });
  });

  test('delivers a rematch that was not acknowledged when its journal was rewritten', () => {
    const { host, guest, network, move, finish, restart } = series();
    finish();
    move(guest, 'rematch');
    network.partition();
    move(host, 'rematch');
    expect([firstMatchOf(host), guest.player.view().number]).toEqual([2, 1]);
    host.crash(0);
    network.heal();
    restart(guest);
    expect(guest.player.view()).toMatchObject({ number: 2, state: 'Setup' });
  });

  test('sends an acknowledged message again to a peer whose journal has lost it', () => {
    const simulation = series();
    const { host, guest, network, move, finish, rematch, restart } = simulation;
    for (const step of [finish, rematch, finish]) step();
    move(guest, 'rematch');
    move(host, 'say', { text: 'One more' });
    expect(host.player.channel.unacknowledged).toEqual([]);
    network.partition();
    move(host, 'rematch');
    expect(firstMatchOf(host)).toBe(3);

    expect(guest.disk.entries.at(-1).message).toMatchObject({ text: 'One more' });
    guest.forget(1, 'torn');
    network.heal();
    restart(host);
    finish();
    expect(checkAgreement(simulation).number).toBe(3);
  });

  test('goes on if the rewrite is refused, and is shortened on resuming in mid-match', () => {
    const { host, guest, move, finish, rematch, restart } = series();
    host.disk.rewritesRefused = true;
    for (const step of [finish, rematch, finish, rematch]) step();
    for (const device of [host, guest]) move(device, 'ready');
    expect([firstMatchOf(host), host.player.storageError]).toEqual([1, undefined]);

    const before = host.player.state.context;
    host.disk.rewritesRefused = false;
    restart(host);
    expect(firstMatchOf(host)).toBe(3);
    restart(host);
    expect(host.player.state.context).toEqual(before);
  });

  test('keeps a torn end until a greeting shows what it held', () => {
    const { host, network, clock, move, finish, rematch } = series();
    host.disk.rewritesRefused = true;
    for (const step of [finish, rematch]) step();
    network.partition();
    move(host, 'ready');
    host.forget(1, 'torn');
    host.disk.rewritesRefused = false;
    clock.run(10 * SECOND);
    expect(parseJournal(host.disk.text).value.torn).toBe(true);
    network.heal();
    clock.run(30 * SECOND);
    expect(firstMatchOf(host)).toBe(2);
  });

  test.each(['during', 'after'])('remembers an absence %s the last match', (when) => {
    const { host, guest, clock, network, move, restart } = series();
    for (const device of [host, guest]) move(device, 'ready');
    move(guest, 'resign');
    move(guest, 'rematch');
    network.partition();
    if (when === 'after') {
      host.crash(180 * SECOND);
      clock.run(181 * SECOND);
    } else {
      // As if the gap had been noted before the ending, which is the last time that one can be.
      host.player.journal.append({ type: 'timer', at: clock.now(), graceMs: 0, waitedMs: 0 });
      host.crash(0);
      clock.run(100);
    }
    move(host, 'rematch');
    restart(host);
    expect(firstMatchOf(host)).toBe(2);
    expect(host.player.live.conditions(host.player.channel).absent).toBe(true);
  });

  /** The host asks for a rematch before it knows that the match had begun, and so has a record. */
  function crossedEnding(fault: (host) => void) {
    const simulation = series();
    const { host, guest, clock } = simulation;
    for (const type of ['ready', 'resign', 'rematch']) host.player.move({ type });
    guest.player.move({ type: 'ready' });
    fault(host);
    clock.run(100);
    simulation.move(guest, 'rematch');
    return simulation;
  }

  test.each(['running', 'resumed'])('keeps a match until its record is saved: %s', (how) => {
    const { host, clock, restart } = crossedEnding((host) => (host.recordsRefused = true));
    if (how === 'resumed') restart(host);
    expect([host.player.view().number, firstMatchOf(host), host.records.size]).toEqual([2, 1, 0]);
    host.recordsRefused = false;
    clock.run(SECOND);
    expect([firstMatchOf(host), host.records.size]).toEqual([2, 1]);
  });

  test('records a match whose last messages are stored together with the rematch', () => {
    const { host, guest, clock } = crossedEnding((host) => (host.disk.full = true));
    host.disk.full = false;
    clock.run(SECOND);
    expect(firstMatchOf(host)).toBe(2);
    expect(host.records.get(1).transcript).toEqual(guest.records.get(1).transcript);
  });
});

test("a racer's journal holds one round, with the standings and the chat", () => {
  const { clock, racers, waters, start } = simulatedRace(['Ada', 'Bo'], 1);
  const [ada, bo] = racers;
  bo.move({ type: 'say', text: 'Ahoy' });
  // The referee passes on only so many lines at once, and says so.
  for (let line = 0; line < 15; line++) {
    ada.move({ type: 'say', text: `#${line}` });
    clock.run(30);
  }
  const lengths = [1, 2, 3, 4].map((round) => {
    start();
    for (const racer of racers) racer.move({ type: 'fire', cell: waters(round).water[0] });
    clock.run(2 * SECOND);
    return ada.entries.length;
  });
  expect(lengths).toEqual(Array(4).fill(lengths[0]));

  const { value, context } = restoreJournal(ada.entries).past.state;
  expect([value, context]).toEqual([ada.state.value, ada.state.context]);
  expect(context.chatLog.lines.some(({ bounced }) => bounced)).toBe(true);
});
