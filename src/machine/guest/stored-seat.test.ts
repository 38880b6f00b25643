import { expect, test } from 'vitest';
import { SimulatedStorage } from '../../../test/simulation/browser';
import { SimulatedClock } from '../../../test/simulation/clock';
import { nodeEnvironment } from '../../main/system/environment';
import { StoredSeat } from './stored-seat';

const DAY = 24 * 60 * 60 * 1000;
const entries = (...times: number[]) => times.map((at) => ({ type: 'recorded' as const, at }));

function browser() {
  const [storage, clock] = [new SimulatedStorage(), new SimulatedClock()];
  const seatAt = (link: string) => new StoredSeat(storage, { ...nodeEnvironment, clock }, link);
  const read = (link = '/a/') => seatAt(link).read();
  function open(link = '/a/', ...times: number[]) {
    const seat = seatAt(link);
    const journal = seat.open(seat.read());
    const add = (...more: number[]) => entries(...more).every((entry) => journal.append(entry).ok);
    add(...times);
    return { seat, journal, add };
  }
  return { storage, clock, read, open };
}

test('version 1 of the format is read', () => {
  const { storage, read } = browser();
  storage.set('battleship.seat /a/ head', '{"version":1,"run":"f0"}');
  storage.set('battleship.seat /a/ f0 1', '{"type":"recorded","at":2}');
  storage.set('battleship.seat /a/ f0 0', '{"type":"recorded","at":1}');
  expect(read()).toEqual(entries(1, 2));
});

test('a replacement leaves nothing of the entries before it', () => {
  const { storage, read, open } = browser();
  const { journal, add } = open('/a/', 1, 2, 3);
  journal.replace(entries(4));
  add(5);
  expect([read(), storage.keys().length]).toEqual([entries(4, 5), 4]);
});

test.each([
  ['an entry is missing', / 1$/, undefined],
  ['an entry is not one', / 1$/, '{"type":"act"}'],
  ['the head is not JSON', /head$/, '{'],
  ['it is of a later version', /head$/, '{"version":2,"run":"f0"}'],
])('a seat cannot be read if %s', (_, pattern, text) => {
  const { storage, read, open } = browser();
  open('/a/', 1, 2, 3);
  const key = storage.keys().find((one) => pattern.test(one));
  if (text === undefined) storage.remove(key);
  else storage.set(key, text);
  expect(read()).toBeUndefined();
});

test('only the tab that took the seat last can write, even once that tab has left the game', () => {
  const { read, open } = browser();
  const first = open('/a/', 1);
  const second = open('/a/', 2);
  expect([first.add(3), first.journal.replace([]).ok, read()]).toEqual([
    false,
    false,
    entries(1, 2),
  ]);
  second.seat.forget();
  expect([first.add(3), read()]).toEqual([false, []]);
});

test('what a full storage refused is saved with the next entry that fits', () => {
  const { storage, read, open } = browser();
  const { seat, add } = open('/a/', 1);
  storage.quota = storage.size;
  expect([add(2), seat.isUnsaved, read()]).toEqual([true, true, entries(1)]);
  storage.quota = Infinity;
  expect([add(3), seat.isUnsaved, read()]).toEqual([true, false, entries(1, 2, 3)]);
});

test('a full storage gives up other games, and then an outdated run, for the game in play', () => {
  const { storage, read, open } = browser();
  open('/b/', 1);
  const { seat, journal, add } = open('/a/', 1);
  storage.quota = storage.size;
  add(2);
  expect([read('/b/'), read()]).toEqual([[], entries(1, 2)]);
  storage.quota = storage.size;
  journal.replace(entries(3));
  expect([seat.isUnsaved, read()]).toEqual([false, entries(3)]);
});

test('a storage that is cleared in mid-game gets the whole journal again', () => {
  const { storage, read, open } = browser();
  const { add } = open('/a/', 1, 2);
  storage.items.clear();
  add(3);
  expect(read()).toEqual(entries(1, 2, 3));
});

test('of other games the four newest are kept, for a week', () => {
  const { storage, clock, read, open } = browser();
  storage.set('theirs', 'kept');
  const links = ['/1/', '/2/', '/3/', '/4/', '/5/', '/6/'];
  const kept = () => links.filter((link) => read(link).length > 0);
  for (const link of links) {
    clock.run(DAY);
    open(link, 1);
  }
  expect(kept()).toEqual(links.slice(1));
  clock.run(6.5 * DAY);
  open('/a/');
  expect([kept(), storage.get('theirs')]).toEqual([['/6/'], 'kept']);
});
