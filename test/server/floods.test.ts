import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { besideBystanders, dataFrame } from '../support/bystanders';
import { eventually } from '../support/eventually';
import { HAS_LOOPBACK_RANGE } from '../support/platform';
import { RELAY, framed, listing, versions } from '../support/relay-client';
import { test } from '../support/harness';

const PLAY = { ':path': '/battleship.v1.LinkService/Play' };

describe.concurrent('other rooms go on, in bounded memory, beside', () => {
  test('a guest that floods, which is slowed', async ({ harness }) => {
    await besideBystanders(harness, async (connect, relay) => {
      const host = connect();
      const { near, far } = await host.pair(await host.room(), connect());
      const flood = far.flood(framed(dataFrame(16_384)));
      // Twenty such frames pass at once, and each later one is held back.
      await near.gets('data', 23);
      expect(flood.sent).toBeLessThan(2_000_000);
      expect(relay.refusals).toEqual([]);
    });
  });

  test('a guest that floods many tunnels at once', async ({ harness }) => {
    await besideBystanders(harness, async (connect, relay) => {
      const [host, guest] = [connect(), connect()];
      const room = await host.room();
      const ends = [];
      while (ends.length < 30) ends.push((await host.pair(room, guest)).far);
      for (const far of ends) far.flood(framed(dataFrame(16_384)));
      await eventually(() => expect(relay.refusals).toContain('too-fast'));
      await guest.closed;
    });
  });

  test('a client that floods a call that has ended', async ({ harness }) => {
    await besideBystanders(harness, async (connect, relay) => {
      const flooder = connect();
      flooder.enter('000-000-000').flood(framed(dataFrame(16_384)));
      await eventually(() => expect(relay.refusals).toContain('too-fast'));
      await flooder.closed;
    });
  });

  test('small compressed frames that would unpack to large ones', async ({ harness }) => {
    await besideBystanders(harness, async (connect) => {
      const packed = Buffer.concat(Array(150).fill(framed(gzipSync(dataFrame(65_000)), true)));
      const flooder = connect();
      const calls = Array.from({ length: 40 }, () =>
        flooder.call('Tunnel', { 'grpc-encoding': 'gzip' }),
      );
      for (const call of calls) call.stream.write(packed);
      for (const call of calls) await call.ends();
      expect(calls.map(({ status }) => status)).toEqual(calls.map(() => '12'));
    });
  });

  test.for([
    ['changes of state', (client) => client.open(), (hold) => hold.send({ state: {} })],
    ['unknown frames', (client) => client.open(), (hold) => hold.send(Buffer.from([0x78, 1]))],
    ['calls', (client) => client, (client) => client.enter('000-000-000').stream.end()],
    ['greetings', (client) => client, (client) => client.call('Tunnel', PLAY).stream.end()],
  ])('a stream of %s, which is cut off', async ([, start, repeat], { harness }) => {
    await besideBystanders(harness, async (connect, relay) => {
      const flooder = connect();
      const target = start(flooder);
      for (let count = 0; count < 1000; count++) repeat(target);
      await eventually(() => expect(relay.refusals).toContain('too-fast'));
      await flooder.closed;
    });
  });

  test('a client that asks for the lobby over and over', async ({ harness }) => {
    await besideBystanders(harness, async (connect) => {
      const flooder = connect();
      const calls = Array.from({ length: 40 }, () => flooder.list());
      const refusals = await Promise.all(calls.map((call) => call.refusal()));
      expect(refusals).toContain('TOO_FAST');
    });
  });

  test('malformed frames, each of which ends its own call', async ({ harness }) => {
    await besideBystanders(harness, async (connect) => {
      const client = connect();
      const noise = Buffer.from([0x0a, 0xff, 0xff]);
      const calls = [
        client.call('HoldRoom').send(noise),
        client.call('HoldRoom').send({ state: {} }),
        client.open().send({ open: { versions } }),
        client.open({ code: '12' }),
        client.open({ ticket: Buffer.alloc(257) }),
        client.open({ state: { pass: Buffer.alloc(31) } }),
        client.open({ state: { listing: { ...listing('Ada'), rules: '<b>' } } }),
        client.open({ state: { listing: { name: 'Ada', rules: 'classic' } } }),
        client.call('Tunnel').send({ data: noise }),
        client.call('Tunnel').send({ enter: { versions }, admit: {} }),
        client.enter('9'.repeat(33)),
        client.list(noise),
      ];
      const refusals = await Promise.all(calls.map((call) => call.refusal()));
      expect(refusals).toEqual(calls.map(() => 'MALFORMED'));

      const { far } = await client.pair(await client.room(), connect());
      expect(await far.send({ enter: { versions } }).refusal()).toBe('MALFORMED');
      const huge = client.call('Tunnel').send(dataFrame(70_000));
      await huge.ends();
      expect(huge.status).toBe('8');
    });
  });

  test('fuzzed frames', async ({ harness, skip }) => {
    skip(!HAS_LOOPBACK_RANGE);
    const state = { listing: listing('Ada'), pass: Buffer.alloc(32) };
    const frames = fc.constantFrom(
      ...[
        ['HoldRoom', { open: { versions, state } }],
        ['HoldRoom', { open: { versions, code: '123-456-789', ticket: Buffer.alloc(48) } }],
        ['Tunnel', { enter: { versions, code: '123-456-789', pass: state.pass } }],
        ['Tunnel', { admit: { token: Buffer.alloc(16) } }],
        ['ListRooms', { versions }],
      ].map(([name, frame]) => ({ name, bytes: RELAY[name].requestSerialize(frame) })),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
    const cases = fc.sample(fc.tuple(frames, edits, fc.uint8Array()), { numRuns: 400, seed: 6 });

    await besideBystanders(harness, async (connect) => {
      for (let batch = 0; batch < 40; batch++) {
        const client = connect(`127.0.1.${batch + 1}`);
        const calls = cases.splice(0, 10).map(([{ name, bytes }, changes, noise]) => {
          const spoiled = Buffer.from(bytes);
          for (const [at, byte] of changes) spoiled[at % spoiled.length] = byte;
          const call = client.call(name).send(spoiled);
          if (name !== 'ListRooms') call.send(noise);
          call.stream.end();
          return call;
        });
        for (const call of calls) await call.ends();
      }
    });
  });
});
