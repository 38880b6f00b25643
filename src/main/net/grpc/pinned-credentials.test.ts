import { once } from 'node:events';
import { createSecureServer } from 'node:http2';
import { createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { connectivityState } from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../../package.json';
import { DEFAULT_TIMING } from '../timing';
import { createIdentity } from '../tls/certificate';
import { PinnedClient } from './pinned-client';

// PinnedCredentials overrides internal methods of grpc-js. These fail if an update changes them.

const [host, stranger] = await Promise.all([createIdentity(), createIdentity()]);
const tlsOf = ({ key, pem }) => ({ key, cert: pem, ALPNProtocols: ['h2'] });

async function connectTo(server: Server, { pem, fingerprint } = host) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const where = { ip: '127.0.0.1', port, pem, fingerprint };
  const client = new PinnedClient(where, DEFAULT_TIMING.keepAlive);
  onTestFinished(() => {
    client.hangUp();
    server.close();
  });
  const state = () => connectivityState[client.getChannel().getConnectivityState(true)];
  state();
  return { client, state };
}

test('grpc-js is held at one version, so that its internals change only when we update it', () => {
  expect(manifest.devDependencies['@grpc/grpc-js']).toMatch(/^\d+\.\d+\.\d+$/);
});

test.each([
  ['the pinned certificate', host, host, 'READY'],
  ['another certificate', stranger, host, 'TRANSIENT_FAILURE'],
  ['the root but not the fingerprint', host, { ...stranger, pem: host.pem }, 'TRANSIENT_FAILURE'],
])('a host that has %s', async (_, shown, pinned, outcome) => {
  const { state } = await connectTo(createSecureServer(tlsOf(shown)), pinned);
  await expect.poll(state).toBe(outcome);
});

test.each([
  ['TLS', () => createServer(), 'connection'],
  ['HTTP/2', () => createTlsServer(tlsOf(host)), 'secureConnection'],
])('hanging up closes a connection that is silent in its %s handshake', async (_, serve, event) => {
  const server = serve();
  const accepted = once(server, event);
  const { client } = await connectTo(server);
  const [socket]: Socket[] = await accepted;
  onTestFinished(() => void socket.destroy());
  // A reset is as good a way to close as any.
  socket.on('error', () => undefined);
  await once(socket, 'data');

  client.hangUp();
  await expect.poll(() => socket.closed).toBe(true);
});
