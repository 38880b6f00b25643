import { hostname } from 'node:os';
import { describe, expect, test } from 'vitest';
import { GOODBYE, announcement } from '../../../../test/support/dns-packets';
import {
  ELSEWHERE,
  GUEST,
  HOST,
  LISTING,
  STRANGER,
  announce,
  browse,
  namesAt,
} from '../../../../test/support/lan-players';
import { SimulatedLan } from '../../../../test/support/lan-simulation';
import { REPORT_MS } from './browser';
import { GOODBYE_MS, LIFETIME_MS, MAX_GAMES_PER_SOURCE } from './found-games';
import { MAX_PACKET_BYTES } from './mdns-socket';
import { ROUND_MS } from './poll-subnets';

describe('a game', () => {
  test('appears as it is announced, follows its rules, and goes when it is withdrawn', async () => {
    const lan = new SimulatedLan();
    const guest = await browse(lan, GUEST);
    const host = await announce(lan, HOST);
    await lan.run(REPORT_MS);
    expect(host.visibility).toBe('visible');
    expect(guest.games).toMatchObject([
      { name: 'Ada', address: `${HOST}:4711`, offer: { rules: 'classic' } },
    ]);

    await lan.run(LIFETIME_MS);
    host.revise({ ...LISTING, rules: 'salvo' });
    await lan.run(REPORT_MS);
    expect(guest.games).toMatchObject([{ offer: { rules: 'salvo' } }]);

    host.withdraw();
    await lan.run(GOODBYE_MS + REPORT_MS);
    expect(guest.games).toEqual([]);
  });

  test('is found by asking long after its announcements, and stays until its host is gone', async () => {
    const lan = new SimulatedLan();
    const host = await announce(lan, HOST);
    await lan.run(10 * ROUND_MS);
    expect(lan.sentBy(HOST)).toHaveLength(4);

    const guest = await browse(lan, GUEST);
    expect(namesAt(guest)).toEqual(['Ada']);
    await lan.run(2 * LIFETIME_MS);
    expect(namesAt(guest)).toEqual(['Ada']);

    host.computer.isCutOff = true;
    await lan.run(LIFETIME_MS + REPORT_MS);
    expect(guest.games).toEqual([]);
  });

  test('comes back soon after its host was out of range, however long the guest has looked', async () => {
    const lan = new SimulatedLan();
    const [host, guest] = [await announce(lan, HOST), await browse(lan, GUEST)];
    await lan.run(130_000);
    host.computer.isCutOff = true;
    await lan.run(LIFETIME_MS + REPORT_MS);
    expect(guest.games).toEqual([]);

    host.computer.isCutOff = false;
    await lan.run(LIFETIME_MS);
    expect(namesAt(guest)).toEqual(['Ada']);
  });

  test('is listed beside a namesake, even one on the same computer as the guest', async () => {
    const lan = new SimulatedLan();
    await announce(lan, HOST);
    await announce(lan, GUEST);
    await lan.run(LIFETIME_MS);
    expect(namesAt(await browse(lan, GUEST))).toEqual(['Ada', 'Ada 2']);
  });

  test('is offered on each subnet at its address there, and on no other', async () => {
    const lan = new SimulatedLan();
    await announce(lan, ELSEWHERE, HOST);
    await lan.run(LIFETIME_MS);
    const addressesFrom = async (guest) => (await browse(lan, guest)).games.map((g) => g.address);
    expect(await addressesFrom(GUEST)).toEqual([`${HOST}:4711`]);
    expect(await addressesFrom('198.51.100.2')).toEqual([`${ELSEWHERE}:4711`]);
    expect(await addressesFrom('203.0.113.2')).toEqual([]);
  });

  test("does not give away its computer's name", async () => {
    const lan = new SimulatedLan();
    await announce(lan, HOST);
    const [sent] = lan.sentBy(HOST);
    expect(sent).toContain('name=Ada');
    expect(sent).not.toContain(`${String.fromCharCode(hostname().length)}${hostname()}`);
  });
});

describe('the network', () => {
  test('that blocks multicast shows no games, once a question has had time for its answer', async () => {
    const lan = new SimulatedLan();
    (await announce(lan, HOST)).computer.isCutOff = true;
    const guest = await browse(lan, GUEST);
    expect(guest).toMatchObject({ status: 'looking', games: [] });
    await lan.run(ROUND_MS);
    expect(guest).toMatchObject({ status: 'looked', games: [] });
  });

  test('is unavailable while the port is taken, and is used once it is free', async () => {
    const lan = new SimulatedLan();
    lan.isPortTaken = true;
    const [host, guest] = [await announce(lan, HOST), await browse(lan, GUEST)];
    expect([host.visibility, guest.status]).toEqual(['unavailable', 'unavailable']);
    expect(lan.sockets.size).toBe(0);

    lan.isPortTaken = false;
    await lan.run(ROUND_MS + REPORT_MS);
    expect([host.visibility, namesAt(guest)]).toEqual(['visible', ['Ada']]);
  });

  test.each([
    ['darwin', 'EHOSTUNREACH', 'denied'],
    ['darwin', 'ENETDOWN', 'unavailable'],
    ['linux', 'EHOSTUNREACH', 'unavailable'],
  ])('that %s refuses with %s is %s, until it is allowed', async (platform, sendError, status) => {
    const lan = new SimulatedLan();
    const [host, guest] = [await announce(lan), await browse(lan)];
    Object.assign(host.computer, { platform, sendError, addresses: [HOST] });
    Object.assign(guest.computer, { platform, sendError, addresses: [GUEST] });
    await lan.run(40_000);
    expect([host.visibility, guest.status]).toEqual([status, status]);

    host.computer.sendError = guest.computer.sendError = undefined;
    await lan.run(ROUND_MS + REPORT_MS);
    expect([host.visibility, guest.status, namesAt(guest)]).toEqual([
      'visible',
      'looking',
      ['Ada'],
    ]);
  });

  test('is used when it is joined later, and let go when it is left', async () => {
    const lan = new SimulatedLan();
    const host = await announce(lan);
    expect(host.visibility).toBe('unavailable');

    host.computer.addresses = [HOST];
    await lan.run(ROUND_MS);
    expect([host.visibility, lan.sockets.size]).toEqual(['visible', 1]);

    host.computer.addresses = [];
    await lan.run(ROUND_MS);
    expect([host.visibility, lan.sockets.size]).toEqual(['unavailable', 0]);
  });

  test('hears a goodbye last of all, and no socket or timer is left', async () => {
    const lan = new SimulatedLan();
    const [host, guest] = [await announce(lan, HOST), await browse(lan, GUEST)];
    host.withdraw();
    guest.stop();
    await lan.run(0);
    expect(lan.sentBy(HOST).at(-1)).toContain(GOODBYE);
    expect([lan.sockets.size, lan.clock.pending]).toEqual([0, 0]);
  });
});

describe('a stranger', () => {
  test('has its broken announcements dropped, and the rest cleaned', async () => {
    const lan = new SimulatedLan();
    const guest = await browse(lan, GUEST);
    const whole = announcement('cut', STRANGER);
    const needed = whole.indexOf(LISTING.fingerprint) + LISTING.fingerprint.length;
    for (let size = 1; size < needed; size++) lan.send(STRANGER, whole.subarray(0, size));
    const nameThatPointsAtItself = Buffer.from('000084000000000100000000c00c', 'hex');
    lan.send(STRANGER, nameThatPointsAtItself);
    lan.send(STRANGER, announcement('loopback', '127.0.0.1'));
    lan.send(STRANGER, announcement('unpinned', STRANGER, { fp: '' }));
    lan.send(STRANGER, announcement('rude', STRANGER, { name: '\u202eEve\x1b' }));
    lan.send(STRANGER, announcement('later', STRANGER, { proto: 2 }));
    await lan.run(REPORT_MS);
    expect(namesAt(guest)).toEqual(['Eve', 'later']);
    expect(guest.games[1].offer).toBeUndefined();
  });

  test('is not heard from another subnet, from another port or in too large a packet', async () => {
    const lan = new SimulatedLan();
    const guest = await browse(lan, GUEST);
    const padded = (name, size) => Buffer.concat([announcement(name, STRANGER)], size);
    lan.sendTo(GUEST, { address: ELSEWHERE, port: 5353 }, announcement('far', STRANGER));
    lan.sendTo(GUEST, { address: STRANGER, port: 4000 }, announcement('port', STRANGER));
    lan.send(STRANGER, padded('large', MAX_PACKET_BYTES + 1));
    lan.send(STRANGER, padded('fits', MAX_PACKET_BYTES));
    await lan.run(REPORT_MS);
    expect(namesAt(guest)).toEqual(['fits']);
  });

  test('cannot fill the list, nor stay in it by claiming a long life', async () => {
    const lan = new SimulatedLan();
    const guest = await browse(lan, GUEST);
    for (let n = 0; n < 100; n++) lan.send(STRANGER, announcement(`flood${n}`, STRANGER));
    await lan.run(REPORT_MS);
    expect(guest.games).toHaveLength(MAX_GAMES_PER_SOURCE);
    await lan.run(LIFETIME_MS);
    expect(guest.games).toEqual([]);
  });
});
