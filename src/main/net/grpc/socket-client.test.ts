import { once } from 'node:events';
import { createSecureServer } from 'node:http2';
import { connect, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { promisify } from 'node:util';
import { connectivityState } from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_TIMING } from '../timing';
import { createIdentity } from '../tls/certificate';
import { connectToAny } from '../tls/connect';
import { SocketClient } from './socket-client';

const [host, stranger] = await Promise.all([createIdentity(), createIdentity()]);
const TLS = { key: host.key, cert: host.pem, ALPNProtocols: ['h2'] };
const ATTEMPT = { signal: new AbortController().signal, progressed: () => undefined };

async function dial(server: Server, pinned = host.fingerprint) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    sockets,
    secure: await connectToAny(['127.0.0.1'], server.address().port, pinned, ATTEMPT),
  };
}

test('gRPC runs on the one connection whose certificate was checked', async () => {
  const { sockets, secure } = await dial(createSecureServer(TLS));
  const client = await SocketClient.over(secure, DEFAULT_TIMING.keepAlive);
  await promisify(client.waitForReady.bind(client))(Infinity);
  expect(sockets).toHaveLength(1);

  // Nobody else on this computer gets into it by the port that gRPC dialed.
  const port = Number(client.getChannel().getTarget().split(':').at(-1));
  const intruder = connect(port, '127.0.0.1')
    .on('error', () => undefined)
    .resume();
  await new Promise((closed) => intruder.on('close', closed));
  expect([intruder.bytesRead, client.isOpen]).toEqual([0, true]);

  client.hangUp();
  await expect
    .poll(() => client.getChannel().getConnectivityState(true))
    .toBe(connectivityState.SHUTDOWN);
});

test('a call says that it came over TLS', async () => {
  const server = createSecureServer(TLS);
  const client = await SocketClient.over((await dial(server)).secure, DEFAULT_TIMING.keepAlive);
  client
    .makeBidiStreamRequest('/any.Service/Call', Buffer.from, String)
    .on('error', () => undefined);
  const [stream, headers] = await once(server, 'stream');
  stream.on('error', () => undefined);
  client.hangUp();
  expect(headers).toMatchObject({ ':scheme': 'https', ':authority': 'battleship' });
});

test('another certificate is refused, and is sent nothing', async () => {
  const heard: Buffer[] = [];
  const server = createTlsServer(TLS, (socket) =>
    socket.on('data', (bytes) => heard.push(bytes)).on('error', () => undefined),
  );
  const { sockets, secure } = await dial(server, stranger.fingerprint);
  await expect.poll(() => sockets[0].closed).toBe(true);
  expect([secure, heard]).toEqual([{ code: 'certificate' }, []]);
});

test("hanging up closes a connection that is silent in HTTP/2's handshake", async () => {
  const server = createTlsServer(TLS);
  const accepted = once(server, 'secureConnection');
  const client = await SocketClient.over((await dial(server)).secure, DEFAULT_TIMING.keepAlive);
  client.getChannel().getConnectivityState(true);
  const [socket]: Socket[] = await accepted;
  await once(
    socket.on('error', () => undefined),
    'data',
  );

  client.hangUp();
  await expect.poll(() => socket.closed).toBe(true);
});
