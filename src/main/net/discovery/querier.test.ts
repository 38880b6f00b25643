import { encode } from 'dns-packet';
import { expect, test } from 'vitest';
import { announcement } from '../../../../test/support/dns-packets';
import {
  GUEST,
  LISTING,
  STRANGER,
  announce,
  browse,
  namesAt,
} from '../../../../test/support/lan-players';
import { SimulatedLan } from '../../../../test/support/lan-simulation';
import { SERVICE, recordsOf } from './dns-records';

const MINUTE_MS = 60_000;

const timesOf = (lan: SimulatedLan) => lan.packetsFrom(GUEST).map(({ at }) => at);
const gapsIn = (times: number[]) => times.slice(1).map((at, n) => Math.round(at - times[n]));

test('the gap between questions doubles, from a second to an hour', async () => {
  const lan = new SimulatedLan();
  await browse(lan, GUEST);
  await lan.run(190 * MINUTE_MS);
  const times = timesOf(lan);
  expect(times[0]).toBeGreaterThanOrEqual(20);
  expect(times[0]).toBeLessThanOrEqual(120);
  expect(gapsIn(times).map((gap) => gap / 1000)).toEqual([
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 3600, 3600,
  ]);
});

test('a game that does not answer is asked after at 80, 85, 90 and 95% of its life', async () => {
  const lan = new SimulatedLan();
  await browse(lan, GUEST);
  await lan.run(70_000 - 250);
  lan.send(STRANGER, announcement('silent', STRANGER));
  await lan.run(10_000);
  const percents = timesOf(lan).flatMap((at) => (at > 70_000 ? (at - 70_000) / 100 : []));
  expect(percents).toHaveLength(4);
  for (const [n, least] of [80, 85, 90, 95].entries()) {
    expect(percents[n]).toBeGreaterThanOrEqual(least);
    expect(percents[n]).toBeLessThanOrEqual(least + 2);
  }
});

test('a question lists a game until half its life has gone', async () => {
  const lan = new SimulatedLan();
  await browse(lan, GUEST);
  lan.send(STRANGER, announcement('known', STRANGER));
  await lan.run(7500);
  const known = (ttl) => [{ type: 'PTR', data: `known.${SERVICE}`, ttl, flush: false }];
  expect(lan.packetsFrom(GUEST).map(({ answers }) => answers)).toMatchObject([
    [],
    known(9),
    known(7),
    [],
  ]);
});

test('a question stays in one frame, and lists no name that is odd or claimed twice', async () => {
  const lan = new SimulatedLan();
  await browse(lan, GUEST);
  for (const [n, id] of ['twice', 'twice', 'é'].entries()) {
    lan.send(`192.0.2.${10 + n}`, announcement(id, `192.0.2.${10 + n}`));
  }
  for (let n = 20; n < 40; n++) {
    lan.send(`192.0.2.${n}`, announcement(String(n).padEnd(63, 'x'), `192.0.2.${n}`));
  }
  await lan.run(1000);
  expect(lan.packetsFrom(GUEST)[1].answers.map(({ data }) => data.indexOf('.'))).toEqual(
    Array(11).fill(63),
  );
  expect(lan.sentBy(GUEST)[1].length).toBeLessThanOrEqual(1472);
});

test('short-lived announcements cannot draw more than two questions a second', async () => {
  const lan = new SimulatedLan();
  await browse(lan, GUEST);
  for (let n = 0; n < 100; n++) {
    const source = `192.0.2.${10 + n}`;
    const answers = recordsOf(`brief${n}`, LISTING, source).map((r) => ({ ...r, ttl: 1 }));
    lan.send(source, encode({ type: 'response', answers }));
    await lan.run(100);
  }
  expect(Math.min(...gapsIn(timesOf(lan)))).toBe(500);
});

test.each([
  { hosts: 0, guests: 1, most: 0 },
  { hosts: 1, guests: 1, most: 16 },
  { hosts: 2, guests: 3, most: 40 },
])('$hosts hosts and $guests guests settle at $most packets a minute or fewer', async (crowd) => {
  const lan = new SimulatedLan();
  const addresses = Array.from(
    { length: crowd.hosts + crowd.guests },
    (_, n) => `192.0.2.${n + 1}`,
  );
  const guests = [];
  for (const [n, address] of addresses.entries()) {
    if (n < crowd.hosts) await announce(lan, address);
    else guests.push(await browse(lan, address));
    await lan.run(1700);
  }
  const count = () => addresses.flatMap((address) => lan.sentBy(address)).length;
  await lan.run(3 * MINUTE_MS);
  const [before, lists] = [count(), guests.map(({ games }) => games)];
  await lan.run(MINUTE_MS);
  expect(count() - before).toBeLessThanOrEqual(crowd.most);
  for (const [n, guest] of guests.entries()) {
    expect(namesAt(guest)).toHaveLength(crowd.hosts);
    expect(guest.games).toBe(lists[n]);
  }
});
