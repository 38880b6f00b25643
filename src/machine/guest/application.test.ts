import { describe, expect, test } from 'vitest';
import {
  HOST_FINGERPRINT,
  SimulatedStorage,
  simulatedBrowsers,
} from '../../../test/simulation/browser';
import { english } from '../../../test/support/english';
import { cellsOf } from '../../game/ship';
import { matchMode } from '../match/mode';
import { meleeMode } from '../melee/mode';
import { newHost } from '../protocol/handshake';
import { NULL_JOURNAL as journal } from '../protocol/journal';
import { newMember } from '../protocol/melee-handshake';
import { serverError } from '../protocol/server-error';
import { Referee } from '../referee/referee';
import { Session } from '../session/session';

const ROOM = '/play/482-913-057/';

function hosting() {
  const world = simulatedBrowsers();
  const { env, listen } = world;
  const hostMatch = () => {
    const seating = newHost(env, 'Ada', 'classic');
    return new Session(matchMode, { env, journal, seating, network: { listen } }, {});
  };
  const hostMelee = () => {
    const network = { listen, contact: () => ({ addresses: [], fingerprint: HOST_FINGERPRINT }) };
    return new Session(meleeMode, { env, journal, seating: newMember(env, 'Ada'), network }, {});
  };
  return { ...world, hostMatch, hostMelee };
}

/** Ada has fired once, and it is the guest's turn. */
async function battle(link?: string) {
  const world = hosting();
  const host = world.hostMatch();
  const tab = await (await world.openTab(undefined, link)).join();
  host.move({ type: 'ready' });
  await tab.act({ type: 'ready' });
  if (tab.view.screen.state === 'Attacking') await tab.act({ type: 'fire', cell: 99 });
  host.move({ type: 'fire', cell: 0 });
  await world.run();
  expect(tab.view.screen.state).toBe('Attacking');
  return { ...world, host, tab };
}

const seatKeys = (storage) => storage.keys().filter((key) => /seat .* \d+$/.test(key));

describe('joining', () => {
  test('a page dials only once its player joins, and remembers their name for the next game', async () => {
    const { hostMatch, openTab, gateway } = hosting();
    const host = hostMatch();
    const tab = await openTab();
    expect([tab.view.screen.stage, gateway.heard]).toEqual(['welcome', []]);
    await tab.join('Bo');
    expect(host.view().opponent.name).toBe('Bo');
    expect(tab.view).toMatchObject({ webGuest: true, screen: { kind: 'match', state: 'Setup' } });
    const next = await openTab(tab.storage, '/another/');
    expect(next.view).toMatchObject({ name: 'Bo', screen: { stage: 'welcome' } });
  });

  test('a link may lead to a race, and a reload keeps the one seat in it', async () => {
    const { env, listen, openTab, run } = hosting();
    new Referee(env, { misses: 40, reloadMs: 1000 }).listen(listen);
    const tab = await (await openTab()).join();
    await run();
    tab.close();
    const again = await openTab(tab.storage);
    await run(1000);
    expect(again.view.screen).toMatchObject({
      kind: 'race',
      link: { status: 'connected' },
      racers: [{ name: 'Bo', me: true }],
    });
  });

  test('or to a melee, in which a page says so when its host has gone', async () => {
    const { hostMelee, openTab, run } = hosting();
    const host = hostMelee();
    const tab = await (await openTab()).join();
    await run();
    tab.close();
    const again = await openTab(tab.storage);
    await run(1000);
    const members = host.view().members.map(({ name, connected }) => [name, connected]);
    expect(members.sort()).toEqual([
      ['Ada', true],
      ['Bo', true],
    ]);
    expect(again.view.screen.link.status).toBe('connected');

    host.close();
    await run(1000);
    expect(english(again.view.screen.link.error)).toContain('The host cannot be reached');
  });

  test.each([
    ['closed', 'unreachable'],
    [{ code: 'nobody-listening' }, 'unreachable'],
    [serverError('host-silent'), 'unreachable'],
    [serverError('game-full'), 'full'],
    [serverError('too-many-guesses'), 'busy'],
    [{ code: 'version', version: 2 }, 'outdated'],
    [{ code: 'full', final: true, detail: 'No seats.' }, 'full'],
    [{ code: 'backlog' }, 'failed'],
  ])('a dial that ends in %j shows "%s", and can be tried again', async (refusal, stage) => {
    const { hostMatch, openTab, gateway } = hosting();
    hostMatch();
    gateway.refusal = refusal;
    const tab = await (await openTab(undefined, ROOM)).join();
    expect(tab.view.screen).toEqual({ kind: 'guest', stage, onServer: true });
    gateway.refusal = undefined;
    expect((await tab.join()).view.screen.kind).toBe('match');
  });

  test('a wrong code is told before a name is asked for', async () => {
    const { openTab, gateway } = hosting();
    gateway.refusal = serverError('no-such-room');
    expect((await openTab(undefined, ROOM)).view.screen.stage).toBe('wrong-link');
  });

  test('another browser finds the game full', async () => {
    const { openTab } = await battle();
    const late = await (await openTab()).join();
    expect([late.view.screen.stage, seatKeys(late.storage)]).toEqual(['full', []]);
  });

  test('a link whose fingerprint was cut short is not taken for a bare code', async () => {
    const tab = await hosting().openTab(undefined, `${ROOM}?k=${HOST_FINGERPRINT.slice(0, 40)}`);
    expect(tab.view.screen.stage).toBe('wrong-link');
  });

  test('no Hello is sent to a host whose fingerprint is not the link’s', async () => {
    const { hostMatch, openTab, gateway } = hosting();
    hostMatch();
    const tab = await (await openTab(undefined, `${ROOM}?k=${'cd'.repeat(32)}`)).join();
    expect(tab.view.screen.stage).toBe('wrong-link');
    expect(gateway.heard.join()).not.toContain('hello');
  });
});

describe('coming back', () => {
  test('a reload resumes the battle with no typing', async () => {
    const { tab, host, openTab, run } = await battle();
    tab.close();
    const again = await openTab(tab.storage);
    await run();
    const { fleet, shots } = tab.view.screen;
    expect(again.view.screen).toMatchObject({ fleet, shots, link: { status: 'connected' } });
    await again.act({ type: 'fire', cell: 7 });
    expect(host.view().shots.at(-1)).toMatchObject({ by: 'opponent', cell: 7 });
  });

  test('a page that wakes to a dead socket redials at once', async () => {
    const { tab, host, run } = await battle();
    tab.sleep(20_000);
    await run();
    expect(host.linkState.connected).toBe(false);
    tab.wake();
    await run(300);
    expect(host.linkState.connected).toBe(true);
  });

  test('a page that stays awake finds a dead socket by its silence', async () => {
    const { tab, host, run } = await battle();
    tab.sleep(0);
    await run(8000);
    expect(host.linkState.connected).toBe(true);
  });

  test.each(['hostMatch', 'hostMelee'])('waking cuts a long pause short (%s)', async (open) => {
    const { openTab, gateway, run, ...world } = hosting();
    const host = world[open]();
    const tab = await (await openTab()).join();
    await run();
    gateway.refusal = { code: 'nobody-listening' };
    tab.sleep(0);
    await run(20_000);
    for (const dials = gateway.heard.length; gateway.heard.length === dials;) await run(20);
    await run(100);
    gateway.refusal = undefined;
    tab.wake();
    await run(300);
    expect(host.linkState.connected).toBe(true);
  });

  test('an outage is told without an address, or a way to change it', async () => {
    const { tab, host, run } = await battle();
    host.close();
    await run(1000);
    expect(english(tab.view.screen.link)).toEqual({
      status: 'reconnecting',
      error: expect.stringContaining('on their Wi-Fi'),
    });
  });

  test('a bare code holds to the first host that answered', async () => {
    const { tab, openTab, gateway, run } = await battle(ROOM);
    tab.close();
    gateway.fingerprint = 'cd'.repeat(32);
    gateway.heard = [];
    const again = await openTab(tab.storage, ROOM);
    await run();
    expect(again.view.screen.stage).toBe('over');
    expect(gateway.heard.map((text) => JSON.parse(text))).toMatchObject([
      { type: 'dial', fingerprint: HOST_FINGERPRINT, pass: expect.any(String) },
    ]);
  });

  test('a seat in a game that is over is kept until the player joins the next', async () => {
    const { tab, host, hostMatch, openTab, run } = await battle();
    host.close();
    const next = hostMatch();
    await run(1000);
    expect(tab.view.screen.stage).toBe('over');
    expect(seatKeys(tab.storage)).not.toEqual([]);
    const second = await openTab(tab.storage);
    await run(1000);
    expect(second.view.screen.stage).toBe('over');
    await second.join();
    expect([second.view.screen.state, next.view().opponent.name]).toEqual(['Setup', 'Bo']);
    // The first tab still shows the old game's end, and must not give up the new seat for it.
    const { fleet } = second.view.screen;
    expect((await tab.join()).view.screen).toMatchObject({ state: 'Setup', fleet });
  });

  test('the newest tab has the seat, and the other can take it back', async () => {
    const { tab, host, openTab, run } = await battle();
    const second = await openTab(tab.storage);
    await run();
    expect(tab.view.screen.stage).toBe('other-tab');
    await second.act({ type: 'fire', cell: 7 });
    const { shots } = second.view.screen;

    await tab.join();
    await run();
    expect(second.view.screen.stage).toBe('other-tab');
    expect(tab.view.screen).toMatchObject({ shots, link: { status: 'connected' } });
    expect(host.view().shots).toHaveLength(shots.length);
  });

  test('two tabs that both began at the first screen make one player', async () => {
    const { hostMelee, openTab, run } = hosting();
    const host = hostMelee();
    const first = await openTab();
    const second = await openTab(first.storage);
    await first.join();
    await second.join('Cy');
    await run(1500);
    expect(
      host
        .view()
        .members.map(({ name }) => name)
        .sort(),
    ).toEqual(['Ada', 'Bo']);
    expect([first.view.screen.stage, second.view.screen.kind]).toEqual(['other-tab', 'melee']);
  });
});

test('leaving resigns, says so, and leaves no game in the browser', async () => {
  const { tab, host } = await battle();
  await tab.act({ type: 'leave' });
  expect(host.view().ending).toMatchObject({ result: 'win', verdict: 'verified' });
  expect([tab.view.screen.stage, seatKeys(tab.storage)]).toEqual(['left', []]);
});

describe('when the host has left for good', () => {
  async function match() {
    const world = await battle();
    await world.tab.act({ type: 'resign' });
    return { ...world, leave: () => world.host.move({ type: 'leave' }) };
  }

  async function race() {
    const world = hosting();
    const referee = new Referee(world.env, { misses: 40, reloadMs: 1000 });
    referee.listen(world.listen);
    const tab = await (await world.openTab()).join();
    await world.run();
    return { ...world, tab, host: referee, leave: () => void referee.close() };
  }

  async function meleeUnderWay() {
    const world = hosting();
    const host = world.hostMelee();
    const tab = await (await world.openTab()).join();
    const third = await (await world.openTab()).join('Cy');
    host.move({ type: 'ready' });
    for (const page of [tab, third]) await page.act({ type: 'ready' });
    await world.run(1000);
    return { ...world, tab, third, host, leave: () => host.move({ type: 'leave' }) };
  }

  /** The third player leaves at once, and Bo sinks the host's fleet without a miss. */
  async function melee() {
    const world = await meleeUnderWay();
    const { tab, third, host } = world;
    await third.act({ type: 'leave' });
    for (const [volley, cell] of host.view().fleet.flatMap(cellsOf).entries()) {
      host.move({ type: 'fire', cell: volley });
      await tab.act({ type: 'fire', cell });
    }
    expect(tab.view.screen.ending.result).toBe('win');
    return world;
  }

  test.each([
    ['no result if a rival is out of reach', false, 'none'],
    ['its result if every rival has left', true, 'win'],
  ])('a melee under way has %s', async (_, thirdLeaves, result) => {
    const { tab, third, host, leave, run } = await meleeUnderWay();
    if (thirdLeaves) await third.act({ type: 'leave' });
    leave();
    await run();
    host.close();
    await run(3000);
    expect(tab.view.screen.ending).toMatchObject({ result });
  });

  test.each(Object.entries({ match, race, melee, meleeUnderWay }))(
    'a %s says so, and dials no more',
    async (_, play) => {
      const { tab, host, leave, gateway, openTab, run } = await play();
      leave();
      await run();
      host.close();
      await run(3000);
      const ended = { link: { status: 'closed', error: { code: 'guest.outage.ended' } } };
      expect(tab.view.screen).toMatchObject(ended);
      gateway.heard = [];
      tab.wake();
      await run(6000);
      expect(gateway.heard).toEqual([]);

      tab.close();
      const again = await openTab(tab.storage);
      await run(1500);
      expect(again.view.screen).toMatchObject(ended);
      gateway.heard = [];
      await run(6000);
      expect(gateway.heard).toEqual([]);
    },
  );
});

describe('storage', () => {
  test('when it is refused the game goes on, with a warning that stays until it is dismissed', async () => {
    const { hostMatch, openTab } = hosting();
    const host = hostMatch();
    const tab = await openTab(Object.assign(new SimulatedStorage(), { quota: 0 }));
    await tab.join();
    await tab.act({ type: 'ready' });
    expect(host.view().opponent).toMatchObject({ name: 'Bo', ready: true });
    expect(english(tab.view.notice.text)).toContain('a reload would lose it');
    await tab.act({ type: 'dismiss-notice' });
    await tab.act({ type: 'say', text: 'Hello' });
    expect(tab.view.notice).toBeUndefined();
  });

  test('a damaged game is reported, and is kept until the player joins anew', async () => {
    const { tab, host, hostMatch, openTab } = await battle();
    tab.close();
    const key = seatKeys(tab.storage)[2];
    tab.storage.set(key, '{"type":');
    const again = await openTab(tab.storage);
    expect([again.view.screen.stage, tab.storage.get(key)]).toEqual(['damaged', '{"type":']);
    host.close();
    hostMatch();
    expect((await again.join()).view.screen.state).toBe('Setup');
  });

  test.each([
    ['not JSON', '{', ''],
    ['partly wrong', '{"version":1,"name":"Bo","preferences":7,"savedFleets":{}}', 'Bo'],
  ])('settings that are %s give way to the defaults', async (_, text, name) => {
    const storage = new SimulatedStorage();
    storage.set('battleship.settings', text);
    const { view } = await hosting().openTab(storage);
    expect(view).toMatchObject({ name, savedFleets: [], preferences: { sound: true } });
  });
});
