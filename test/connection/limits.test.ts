import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { status } from '@grpc/grpc-js';
import { describe, expect } from 'vitest';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { openDialer } from '../../src/main/net/link/dialer';
import { openListener } from '../../src/main/net/link/listener';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { english } from '../support/english';
import { becomes, eventually } from '../support/eventually';
import { dial, readCertificate } from '../support/peer-wire';
import { SEATS, test } from '../support/harness';

/** A frame of an unknown kind, of exactly this many bytes. */
const padding = (bytes: number) =>
  Buffer.concat([
    Buffer.from([0x7a, ((bytes - 3) & 127) | 128, (bytes - 3) >> 7]),
    Buffer.alloc(bytes - 3),
  ]);

const flood = (peer, frames: number) => {
  for (let sent = 0; sent < frames; sent++) peer.raw(Buffer.alloc(0));
};

async function expectUntouched({ window, peer }, before) {
  expect(window.game).toEqual(before);
  peer.fire('J1');
  await window.shows({ state: 'Attacking', link: { status: 'connected' } });
}

/** Resolves once the stream is on the wire, which it shows by sending a frame that is ignored. */
async function openUngreetedStream(peer, port: number) {
  await peer.connect(port);
  await new Promise((written) => peer.stream.write(Buffer.alloc(0), written));
}

async function idleSocket(harness, port: number) {
  const socket = connect(port, '127.0.0.1')
    .on('error', () => undefined)
    .resume();
  harness.keep({ close: () => socket.destroy() });
  await once(socket, 'connect');
  return socket;
}

describe.concurrent('limits', () => {
  test.for([
    [
      'a frame over 16 KiB',
      (peer) => peer.raw(padding(16 * 1024 + 1)),
      { refusals: [{ reason: 'TOO_LARGE' }] },
    ],
    [
      'a frame over 64 KiB',
      (peer) => peer.raw(Buffer.alloc(64 * 1024 + 1)),
      { status: status.RESOURCE_EXHAUSTED },
    ],
    [
      'a name of 25 code points',
      (peer) => peer.frame({ hello: { ...peer.hello(), name: '🚢'.repeat(25) } }),
      { refusals: [{ reason: 'LONG_NAME' }] },
    ],
  ])(
    'a stranger is dropped for %s, beside a running game',
    async ([, misbehave, fate], { harness }) => {
      const pair = await harness.battle('host');
      const [before, stream, stranger] = [pair.window.game, pair.peer.stream, harness.peer()];
      await stranger.connect(pair.port);
      misbehave(stranger);
      await becomes(() => stranger, { state: 'ended', ...fate });
      await expectUntouched(pair, before);
      expect(pair.peer.stream).toBe(stream);
    },
  );

  test('a stream that sends no greeting is refused', async ({ harness }) => {
    const pair = await harness.battle('host');
    const [before, stream, stranger] = [pair.window.game, pair.peer.stream, harness.peer()];
    await openUngreetedStream(stranger, pair.port);
    await pair.window.clock.skipUntil(() => expect(stranger.state).toBe('ended'));
    expect(stranger.refusals).toMatchObject([{ reason: 'NO_GREETING' }]);
    await expectUntouched(pair, before);
    expect(pair.peer.stream).toBe(stream);
  });

  test('a connection that opens no stream is closed', async ({ harness }) => {
    const pair = await harness.battle('host');
    const before = pair.window.game;
    const socket = await idleSocket(harness, pair.port);
    await pair.window.clock.skipUntil(() => expect(socket.closed).toBe(true));
    await expectUntouched(pair, before);
  });

  test('the 33rd ungreeted connection pushes out the oldest, and a guest still gets in', async ({
    harness,
  }) => {
    const pair = await harness.battle('host');
    const before = pair.window.game;
    // Otherwise the time to greet could run out, and close them all.
    pair.window.clock.stop();
    const oldest = harness.peer({ certificate: pair.peer.certificate });
    await openUngreetedStream(oldest, pair.port);
    const sockets = await Promise.all(
      Array.from({ length: 40 }, () => idleSocket(harness, pair.port)),
    );
    const open = () => sockets.filter((socket) => !socket.closed).length;
    await eventually(() => expect(open()).toBe(32));
    await becomes(() => oldest, { state: 'ended', refusals: [{ reason: 'NO_GREETING' }] });

    await pair.peer.join(pair.port);
    await expectUntouched(pair, before);
  });

  describe.for(SEATS)('as %s', (seat) => {
    test('it takes a frame, a name and a burst that are just within bounds', async ({
      harness,
    }) => {
      const [window, peer] = [
        harness.window(),
        harness.peer({ greeting: { name: '🚢'.repeat(24) } }),
      ];
      if (seat === 'host') await peer.join((await window.host()).port);
      else window.join(await peer.host());
      await becomes(() => peer, { state: 'connected' });
      peer.raw(padding(16 * 1024));
      flood(peer, 420);
      peer.ready();
      await window.skipTo({ opponent: { name: '🚢'.repeat(24), ready: true } });
      expect(peer.refusals).toEqual([]);
    });

    test.for([
      [
        'a frame over 16 KiB',
        (peer) => peer.raw(padding(16 * 1024 + 1)),
        'TOO_LARGE',
        /other player's app sent a message that was too large/,
      ],
      ['a flood', (peer) => flood(peer, 2000), 'TOO_FAST', /other player's app sent too many/],
    ])(
      'it drops its opponent for %s, says why, and keeps the match',
      async ([, misbehave, reason, why], { harness }) => {
        const { window, peer, port } = await harness.battle(seat);
        const before = window.game;
        const errors = [];
        window.app.subscribe(({ screen }) => errors.push(english(screen.link.error)));
        misbehave(peer);
        await window.clock.skipPausesUntil(() =>
          expect(errors).toContainEqual(expect.stringMatching(why)),
        );
        await becomes(() => peer.refusals, [{ reason }]);
        if (seat === 'host') await peer.join(port);
        await expectUntouched({ window, peer }, before);
      },
    );

    // No match says this much, so the frames are written straight to the connection.
    test('it drops a peer that stops reading', async ({ harness }) => {
      const peer = harness.peer();
      const connection = await new Promise((connected, failed) => {
        const listen = async () => {
          const listener = harness.keep(
            (
              await openListener(
                await createIdentity(),
                { ports: [0], bind: '127.0.0.1' },
                DEFAULT_TIMING,
              )
            ).value,
          );
          listener.listen(connected);
          await peer.connect(listener.port);
        };
        const dial = async () => {
          const address = `127.0.0.1:${await peer.host()}`;
          harness
            .keep(openDialer({ timing: DEFAULT_TIMING }))
            .dial({ address }, { connected, failed, progressed: () => undefined });
        };
        (seat === 'host' ? listen() : dial()).catch(failed);
      });
      let error;
      connection.listen({ frame: () => undefined, lost: (why) => (error = why) });
      await becomes(() => peer, { state: 'greeting' });
      peer.stream.pause();

      const digests = (length) => Array(length).fill('ab'.repeat(32));
      const message = { type: 'commit', commitment: { cells: digests(100), ships: digests(5) } };
      let number = 0;
      while (!error && number < 5000) {
        connection.send({ type: 'envelope', number: ++number + 1, received: 0, message });
        if (number % 64 === 0) await setImmediate();
      }
      expect(error).toEqual({ code: 'backlog' });
      expect(number).toBeGreaterThan(1024);
      peer.stream.resume();
      await becomes(() => peer, { state: 'ended' });
    });
  });
});

test('a compressed call is ended unread, and a running game is untouched', async ({ harness }) => {
  const battle = await harness.battle('host');
  const before = battle.window.game;
  const { cert } = await readCertificate(battle.port);
  const stream = dial(battle.port, cert, { 'grpc.default_compression_algorithm': 2 });
  stream.write(padding(10_000));
  const [error] = await once(stream.resume(), 'error');
  expect(error.code).toBe(status.UNIMPLEMENTED);
  await expectUntouched(battle, before);
});
