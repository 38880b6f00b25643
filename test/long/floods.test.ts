import { expect } from 'vitest';
import { besideBystanders, dataFrame } from '../support/bystanders';
import { test } from '../support/harness';
import { framed } from '../support/relay-client';

// test/server/limits.test.ts shows the refusal. Only a real process shows the memory that it takes.
test('a server stays in bounded memory beside a host that does not read', async ({ harness }) => {
  await besideBystanders(harness, async (connect, relay) => {
    const host = connect();
    const { near, far } = await host.pair(await host.room(), connect());
    near.stream.pause();
    far.flood(framed(dataFrame(16_384)));
    await far.ends();
    expect(relay.refusals).toContain('idle');
  });
});
