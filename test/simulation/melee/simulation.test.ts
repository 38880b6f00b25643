import { expect, test } from 'vitest';
import type { Tally } from '../tally';
import { simulatedLobby } from './lobby';
import { seatPerson } from './person';
import { simulateMelees } from './series';

test('a melee’s players agree and finish, whatever the links, the disks and the others do', () => {
  const mustHappen = [
    ...['crashes', 'torn', 'refusedWrites', 'dropped', 'duplicated', 'second melees'],
    ...['shape: chain', 'shape: some pairs apart', 'players: 3', 'players: 6', 'the opener went'],
    ...['twist: brief crash', 'twist: long split', 'seen put out: left', 'seen put out: silent'],
    ...['ended: win', 'ended: alone'],
  ];
  const tally: Tally = {};
  const missing = () => mustHappen.filter((name) => !tally[name]);
  for (let seed = 0; seed < 200 && (seed < 25 || missing().length > 0); seed++) {
    simulateMelees(seed, tally);
  }
  expect(missing()).toEqual([]);
});

test('players who crash as a melee begins find each other again without its opener', () => {
  const lobby = simulatedLobby(4);
  const [opener, ...others] = lobby.devices;
  for (const device of lobby.devices) {
    seatPerson(lobby, device, { peeks: 1, thinkMs: 0, melees: 1 });
    device.boot();
  }
  lobby.clock.runUntil(() => lobby.devices.every(({ history }) => history.latest), 60_000);
  opener.die();
  for (const device of others) device.crash();

  const results = () => others.map(({ history }) => history.latest.play?.ending?.result);
  expect(lobby.clock.runUntil(() => results().every(Boolean), 600_000)).toBe(true);
  expect(results()).not.toContain('none');
});
