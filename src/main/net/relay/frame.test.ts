import { expect, test } from 'vitest';
import { MAX_RACERS } from '../../../game/race';
import { MAX_NAME_LENGTH } from '../../../game/text';
import { FIXED_LIMITS } from '../../server/limits';
import { RELAY } from '../grpc/load-proto';
import { listedRoomSchema } from './frame';

test('a full lobby of races with the longest names fits in the 64 KiB that a client takes', () => {
  const name = '🚢'.repeat(MAX_NAME_LENGTH);
  const room = listedRoomSchema.encode({
    code: '482-913-057',
    listing: { name, rules: 'race', fingerprint: 'ab'.repeat(32) },
    race: { racers: MAX_RACERS, names: Array(MAX_RACERS).fill(name), round: 1_000_000 },
  });
  const reply = RELAY.ListRooms.responseSerialize({
    rooms: Array(FIXED_LIMITS.lobbyRooms).fill(room),
  });
  expect(reply.length).toBeLessThan(64 * 1024);
});
