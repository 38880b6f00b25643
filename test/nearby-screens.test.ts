import { expect, onTestFinished, test } from 'vitest';
import { createActor } from 'xstate';
import { appChart } from '../src/machine/app/chart';
import { screenOf } from '../src/machine/app/to-view';
import { createAppServices } from '../src/main/app/services';
import { openSettings } from '../src/main/store/settings';
import { createSessionDeps } from '../src/main/sessions/deps';
import { HeadlessApp } from './support/headless-app';
import { becomes } from './support/eventually';
import { temporaryFolder } from './support/temporary-folder';

const GAME = { id: 1, name: 'Grace', address: '192.0.2.7:4711' };

/** The real chart and tables, on loopback, with a discovery that only notes what is asked of it. */
function openChart() {
  const [beacons, lookouts] = [new Set(), new Set()];
  const discovery = {
    announce(listing, report) {
      const beacon = { listing, report };
      beacons.add(beacon);
      return { revise: (next) => (beacon.listing = next), withdraw: () => beacons.delete(beacon) };
    },
    look(report) {
      lookouts.add(report);
      return () => lookouts.delete(report);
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
    beacons: () => [...beacons],
    lookouts: () => [...lookouts],
  };
}

function openWindow() {
  const window = new HeadlessApp(temporaryFolder(), { discovery: true });
  onTestFinished(() => window.close());
  return window;
}

test('a host is announced, with its latest rules, for as long as its seat is free', async () => {
  const { screen, shows, press, beacons } = openChart();
  press('host');
  await shows({ invitation: expect.anything(), visibility: 'starting' });
  const { port, invite } = screen().invitation;
  const listing = { name: 'Ada', rules: 'classic', port, fingerprint: invite.slice(-64) };
  expect(beacons()).toMatchObject([{ listing }]);
  beacons()[0].report('visible');
  expect(screen().visibility).toBe('visible');

  press('prefer', { change: { rules: 'salvo' } });
  await becomes(beacons, [{ listing: { rules: 'salvo' } }]);

  openWindow().join(invite);
  await shows({ kind: 'match' });
  expect(beacons()).toEqual([]);

  press('send-away');
  await becomes(beacons, [{ listing: { rules: 'salvo', port } }]);
  press('cancel');
  expect(beacons()).toEqual([]);
});

test('the preference ends and starts an announcement at once, and keeps the table', async () => {
  const { screen, shows, press, beacons } = openChart();
  press('host');
  await shows({ invitation: expect.anything() });
  const { invitation } = screen();
  press('prefer', { change: { discovery: false } });
  expect([screen().visibility, beacons()]).toEqual(['off', []]);
  press('prefer', { change: { discovery: true } });
  expect(beacons()).toHaveLength(1);
  expect(screen()).toMatchObject({ visibility: 'starting', invitation });
});

test('only the Join screen looks, and only while the preference is on', async () => {
  const { screen, shows, press, beacons, lookouts } = openChart();
  press('open-join');
  expect(screen().nearby).toEqual({ status: 'looking', games: [] });
  lookouts()[0]({ status: 'looked', games: [GAME] });

  press('join', { address: 'not an address' });
  expect(screen()).toMatchObject({ connecting: true, nearby: { games: [GAME] } });
  expect(lookouts()).toEqual([]);
  await shows({ connecting: false });
  expect(lookouts()).toHaveLength(1);

  press('prefer', { change: { discovery: false } });
  expect([screen().nearby, lookouts()]).toEqual([{ status: 'off', games: [] }, []]);
  press('prefer', { change: { discovery: true } });
  expect(screen().nearby).toEqual({ status: 'looking', games: [] });
  expect(lookouts()).toHaveLength(1);

  press('cancel');
  press('play-computer');
  await shows({ kind: 'match' });
  expect([lookouts(), beacons()]).toEqual([[], []]);
});

test('a window bound to loopback says that the command line turned discovery off', async () => {
  const window = openWindow();
  await window.host();
  expect(window.screen.visibility).toBe('disabled');
  window.press('cancel');
  window.press('open-join');
  expect(window.screen.nearby).toEqual({ status: 'disabled', games: [] });
});
