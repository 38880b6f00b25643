import { expect, onTestFinished } from 'vitest';
import { createActor } from 'xstate';
import { appChart } from '../../src/machine/app/chart';
import { screenOf } from '../../src/machine/app/to-view';
import { createAppServices } from '../../src/main/app/services';
import { openSettings } from '../../src/main/store/settings';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { HeadlessApp } from '../support/headless-app';
import { becomes } from '../support/eventually';
import { test } from '../support/harness';
import { temporaryFolder } from '../support/temporary-folder';

const GAME = { id: 1, name: 'Grace', address: '192.0.2.7:4711' };

/** The real chart and sessions, on loopback, with a discovery that only notes what is asked of it. */
function openChart() {
  const [advertisements, browsers] = [new Set(), new Set()];
  const discovery = {
    announce(listing, report) {
      const advertisement = { listing, report };
      advertisements.add(advertisement);
      return {
        revise: (next) => (advertisement.listing = next),
        withdraw: () => advertisements.delete(advertisement),
      };
    },
    browse(report) {
      browsers.add(report);
      return () => browsers.delete(report);
    },
    settled: async () => undefined,
  };
  const directory = temporaryFolder();
  const deps = {
    ...createSessionDeps(directory, console.error),
    bind: '127.0.0.1',
    port: 0,
    discovery,
  };
  const services = createAppServices(directory, deps, openSettings(directory), 'Ada');
  const app = createActor(appChart, { input: { services } }).start();
  onTestFinished(() => (app.stop(), services.close()));
  const screen = () => screenOf(app.getSnapshot());
  return {
    screen,
    shows: (wanted) => becomes(screen, wanted),
    press: (type, fields = {}) => app.send({ type, ...fields }),
    advertisements: () => [...advertisements],
    browsers: () => [...browsers],
  };
}

function openWindow() {
  const window = new HeadlessApp(temporaryFolder(), { discovery: true });
  onTestFinished(() => window.close());
  return window;
}

test('a host is announced, with its latest rules, for as long as its seat is free', async () => {
  const { screen, shows, press, advertisements } = openChart();
  press('host');
  await shows({ invitation: expect.anything(), visibility: 'starting' });
  const { port, invite } = screen().invitation;
  const listing = { name: 'Ada', rules: 'classic', port, fingerprint: invite.slice(-64) };
  expect(advertisements()).toMatchObject([{ listing }]);
  advertisements()[0].report('visible');
  expect(screen().visibility).toBe('visible');

  press('prefer', { change: { rules: 'salvo' } });
  await becomes(advertisements, [{ listing: { rules: 'salvo' } }]);

  openWindow().join(invite);
  await shows({ kind: 'match' });
  expect(advertisements()).toEqual([]);

  press('send-away');
  await becomes(advertisements, [{ listing: { rules: 'salvo', port } }]);
  press('cancel');
  expect(advertisements()).toEqual([]);
});

test('the preference ends and starts an announcement at once, and goes on hosting', async () => {
  const { screen, shows, press, advertisements } = openChart();
  press('host');
  await shows({ invitation: expect.anything() });
  const { invitation } = screen();
  press('prefer', { change: { discovery: false } });
  expect([screen().visibility, advertisements()]).toEqual(['off', []]);
  press('prefer', { change: { discovery: true } });
  expect(advertisements()).toHaveLength(1);
  expect(screen()).toMatchObject({ visibility: 'starting', invitation });
});

test('a host is not announced while it has a private room', async ({ harness }) => {
  const { address: server } = await harness.relay();
  const { screen, shows, press, advertisements } = openChart();
  const seen = () => [screen().visibility, advertisements().length];
  press('host');
  await shows({ invitation: expect.anything() });
  advertisements()[0].report('visible');

  press('open-room', { server, listed: false });
  expect(seen()).toEqual(['private', 0]);
  await shows({ invitation: { room: { status: 'open' } } });
  openWindow().join(screen().invitation.invite);
  await shows({ kind: 'match' });
  press('send-away');
  await shows({ invitation: { room: { status: 'open' } } });
  expect(seen()).toEqual(['private', 0]);

  press('close-room');
  expect(seen()).toEqual(['starting', 1]);
  press('open-room', { server, listed: true });
  expect(seen()).toEqual(['starting', 1]);

  press('open-room', { server: `127.0.0.1:${await harness.closedPort()}`, listed: false });
  await shows({ invitation: { room: { status: 'failed' } } });
  expect(seen()).toEqual(['starting', 1]);
});

test('only the Join screen looks, and only while the preference is on', async () => {
  const { screen, shows, press, advertisements, browsers } = openChart();
  press('open-join');
  expect(screen().nearby).toEqual({ status: 'looking', games: [] });
  browsers()[0]({ status: 'looked', games: [GAME] });

  press('join', { address: 'not an address' });
  expect(screen()).toMatchObject({ connecting: true, nearby: { games: [GAME] } });
  expect(browsers()).toEqual([]);
  await shows({ connecting: false });
  expect(browsers()).toHaveLength(1);

  press('prefer', { change: { discovery: false } });
  expect([screen().nearby, browsers()]).toEqual([{ status: 'off', games: [] }, []]);
  press('prefer', { change: { discovery: true } });
  expect(screen().nearby).toEqual({ status: 'looking', games: [] });
  expect(browsers()).toHaveLength(1);

  press('cancel');
  press('play-computer');
  await shows({ kind: 'match' });
  expect([browsers(), advertisements()]).toEqual([[], []]);
});

test('a window bound to loopback says that the command line turned discovery off', async () => {
  const window = openWindow();
  await window.host();
  expect(window.screen.visibility).toBe('disabled');
  window.press('cancel');
  window.press('open-join');
  expect(window.screen.nearby).toEqual({ status: 'disabled', games: [] });
});

test('a hosted race is announced with its racers and its round, unless that is turned off', async () => {
  const { screen, shows, press, advertisements } = openChart();
  press('open-race');
  press('host-race', { where: 'here' });
  const announces = (race) => becomes(advertisements, [{ listing: { rules: 'race', race } }]);
  await announces({ racers: 1, names: ['Ada'], round: 0 });
  advertisements()[0].report('visible');
  await shows({ kind: 'race', visibility: 'visible' });

  openWindow().join(screen().invitation.invite);
  await announces({ racers: 2, round: 0 });
  press('start-round');
  await announces({ racers: 2, round: 1 });

  press('prefer', { change: { discovery: false } });
  expect([advertisements(), screen().visibility]).toEqual([[], 'off']);
  press('prefer', { change: { discovery: true } });
  await announces({ round: 1 });
  press('leave');
  expect(advertisements()).toEqual([]);
});
