import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createIdentity } from '../net/tls/certificate';
import { DEFAULT_LIMITS } from './limits';
import { Races } from './races';
import { Rooms } from './rooms';

test('a race that nobody enters frees its room, port and timers after a minute', async () => {
  const [identity, rooms] = [await createIdentity(), new Rooms(DEFAULT_LIMITS)];
  const races = new Races({ identity, rooms, maxRaces: 1, mayList: () => true });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const order = { name: 'Ada', listed: false, misses: 40, reloadMs: 1000 };
  const room = rooms.find((await races.open('here', order)).code);
  const door = await room.owner.connect(room);
  await once(door, 'connect');
  const { remotePort: port } = door;
  door.destroy();

  await vi.advanceTimersByTimeAsync(59_000);
  expect(await races.open('here', order)).toBe('server-full');
  await vi.advanceTimersByTimeAsync(1000);
  await vi.waitFor(() => expect([races.size, rooms.size, vi.getTimerCount()]).toEqual([0, 0, 0]));
  const [error] = await once(connect(port, '127.0.0.1'), 'error');
  expect(error.code).toBe('ECONNREFUSED');
});
