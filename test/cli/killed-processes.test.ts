import { describe } from 'vitest';
import { SEATS, test } from '../support/harness';
import { expectRoomToOutliveKill, expectSeriesToOutliveKills } from '../support/killed-bots';

describe.concurrent('after kill -9', { timeout: 120_000 }, () => {
  test('of both bots, their series is the same series', ({ harness }) =>
    expectSeriesToOutliveKills(harness, SEATS));

  test('of both bots and their server, their game goes on in the same room', ({ harness }) =>
    expectRoomToOutliveKill(harness, [...SEATS, 'server']));
});
