import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { eventually } from '../../../test/support/eventually';
import { DEFAULT_TIMING } from '../net/timing';
import { createIdentity } from '../net/tls/certificate';
import { DEFAULT_LIMITS } from './limits';
import { Races } from './races';
import { Rooms } from './rooms';

test('a race that nobody enters frees its room, port and timers after a minute', async () => {
  const clock = new SimulatedClock();
  const timing = { ...DEFAULT_TIMING, clock };
  const [identity, rooms] = [await createIdentity(), new Rooms(DEFAULT_LIMITS, clock)];
  const races = new Races({ identity, rooms, timing, maxRaces: 1, mayList: () => true });
  const order = { name: 'Ada', listed: false, misses: 40, reloadMs: 1000 };
  const room = rooms.find((await races.open('here', order)).code);
  const socket = await room.owner.connect(room);
  await once(socket, 'connect');
  const { remotePort: port } = socket;
  socket.destroy();

  clock.run(59_000);
  expect(await races.open('here', order)).toBe('server-full');
  clock.run(1000);
  await eventually(() => expect([races.size, rooms.size, clock.pending]).toEqual([0, 0, 0]));
  const [error] = await once(connect(port, '127.0.0.1'), 'error');
  expect(error.code).toBe('ECONNREFUSED');
});
