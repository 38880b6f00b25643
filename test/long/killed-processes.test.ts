import { describe } from 'vitest';
import { SEATS, test } from '../support/harness';
import { expectRoomToOutliveKill, expectSeriesToOutliveKills } from '../support/killed-bots';

describe.concurrent.for(SEATS)('after kill -9 of the %s alone', { timeout: 120_000 }, (seat) => {
  test('the series is the same series', ({ harness }) =>
    expectSeriesToOutliveKills(harness, [seat]));

  test('the game goes on in the same room', ({ harness }) =>
    expectRoomToOutliveKill(harness, [seat]));
});
