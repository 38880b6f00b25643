import { createServer as createHttpServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, vi } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { issueCertificate } from '../support/peer-certificate';
import { serve } from '../support/peer-wire';
import { test } from '../support/harness';

const { key, cert } = issueCertificate();
const at = (server) => async (harness) => (await harness.server(server())).port;
const grpc = (onStream, path?) => async (harness) =>
  harness.keep(await serve({ key, cert }, 0, onStream, path)).port;
const hostWith = (greeting) => (harness) => harness.peer({ greeting }).host();
const respond = (status) => (_, response) => response.writeHead(status).end('<p>Hello</p>');
const NOT_A_GAME = /is not a Battleship game/;

async function expectUsable(harness, window) {
  expect(window.screen).toMatchObject({ kind: 'joining', connecting: false });
  window.join(await harness.peer().host());
  await window.shows({ state: 'Setup' });
  expect(window.notice).toBeUndefined();
}

async function expectNothingLeft(harness, window) {
  await expectUsable(harness, window);
  await window.close();
  const { saved } = harness.window({ directory: window.directory }).screen;
  expect(saved).toMatchObject([{ opponent: 'Peer' }]);
}

describe.concurrent('joining', () => {
  test.for([
    ['a closed port', (harness) => harness.closedPort(), /Nobody is hosting at 127\.0\.0\.1:\d+/],
    [
      'a listener that hangs up',
      at(() => createServer((socket) => socket.end())),
      /closed before a game answered/,
    ],
    ['a web server', at(() => createHttpServer(respond(200))), NOT_A_GAME],
    ['an HTTPS server', at(() => createHttpsServer({ key, cert }, respond(200))), NOT_A_GAME],
    [
      'an HTTP/2 server with a page',
      at(() => createSecureServer({ key, cert }, respond(200))),
      NOT_A_GAME,
    ],
    [
      'an HTTP/2 server with none',
      at(() => createSecureServer({ key, cert }, respond(404))),
      NOT_A_GAME,
    ],
    [
      'an HTTP/2 server that forbids',
      at(() => createSecureServer({ key, cert }, respond(403))),
      NOT_A_GAME,
    ],
    ['another gRPC service', grpc(() => undefined, '/chess.Game/Play'), NOT_A_GAME],
    ['an unknown name', () => 'no-such-host.invalid', /No computer was found.*no-such-host/],
    ['a bad address', () => '127.0.0.1:99999', /port/i],
    ['a newer host', hostWith({ version: 2 }), /version 2 and yours speaks version 1\. You need/],
    ['an older host', hostWith({ version: 0 }), /version 0 and yours speaks version 1\. They need/],
    ['a host with unknown rules', hostWith({ rules: 'chess' }), /"chess".*needs to update/],
    ['a host with a long name', hostWith({ name: 'x'.repeat(25) }), /more than 24 characters/],
    ['a full game', async (harness) => (await harness.meet('host')).port, /game is full/],
  ])(
    '%s has its own message, and leaves nothing behind',
    async ([, address, message], { harness }) => {
      const window = harness.window();
      window.join(await address(harness));
      await window.warns(message);
      await expectNothingLeft(harness, window);
    },
  );

  test.for([
    [
      'a silent listener',
      [6000],
      (reached) => at(() => createServer(reached)),
      /no answer.*firewall/,
    ],
    [
      'a listener that is silent after TLS',
      [3500, 3500],
      (reached) => at(() => createTlsServer({ key, cert, ALPNProtocols: ['h2'] }, reached)),
      /went quiet/,
    ],
    ['a host that never welcomes', [3500, 3500], grpc, /went quiet/],
  ])('%s is given up after tries of %j ms', async ([, limits, listener, message], { harness }) => {
    const [window, reached] = [harness.window(), vi.fn()];
    window.join(await listener(reached)(harness));
    for (const [index, limit] of limits.entries()) {
      await eventually(() => expect(reached).toHaveBeenCalledTimes(index + 1));
      await window.clock.runOut(limit);
    }
    await window.warns(message);
    await expectNothingLeft(harness, window);
  });

  test('a name that never resolves is not blamed on a firewall', async ({ harness }) => {
    const window = harness.window({ resolver: () => new Promise(() => undefined) });
    window.join('slow.invalid');
    await window.clock.runOut(5750);
    await window.warns(/No computer was found/);
    await expectNothingLeft(harness, window);
  });

  test('an address that fails stays as it was typed', async ({ harness }) => {
    const [window, address] = [harness.window(), ` 127.0.0.1:${await harness.closedPort()} `];
    window.join(address);
    await window.warns('Nobody is hosting');
    expect(window.screen.address).toBe(address);
  });

  test('a name is dialed at the address that it resolves to', async ({ harness }) => {
    const window = harness.window({ resolver: async () => ['127.0.0.1'] });
    window.join(`friend.invalid:${await harness.peer().host()}`);
    await window.shows({ state: 'Setup' });
  });

  test.for([
    ['at once', () => createServer((socket) => socket.resume())],
    [
      'after TLS',
      () => createTlsServer({ key, cert, ALPNProtocols: ['h2'] }, (socket) => socket.resume()),
    ],
  ])('Cancel lets go of a listener that is silent %s', async ([, server], { harness }) => {
    const [window, { port, sockets }] = [harness.window(), await harness.server(server())];
    window.join(port);
    await eventually(() => expect(sockets.size).toBe(1));
    window.press('cancel');
    await expectUsable(harness, window);
    await eventually(() => expect([...sockets].filter((socket) => !socket.closed)).toHaveLength(0));
  });

  test("a newer host's refusal names both versions", async ({ harness }) => {
    const [window, peer] = [harness.window(), harness.peer()];
    peer.greet = () => peer.frame({ refusal: { reason: 'REFUSAL_REASON_VERSION', version: 3 } });
    window.join(await peer.host());
    await window.warns(/version 3 and yours speaks version 1\. You need to update/);
    await expectUsable(harness, window);
  });

  test.for([
    [{ version: 3, oldestVersion: 2 }, /version 3 and yours speaks version 1\. You need/],
    [{ version: 0 }, /version 0 and yours speaks version 1\. They need/],
  ])('a host refuses %o, and tells its player', async ([greeting, message], { harness }) => {
    const [window, peer] = [harness.window(), harness.peer({ greeting })];
    const { port } = await window.host();
    await peer.join(port);
    await becomes(() => peer.refusals, [{ reason: 'VERSION', version: 1 }]);
    await window.warns(message);

    const bilingual = harness.peer({ greeting: { version: 3, oldestVersion: 1 } });
    await bilingual.join(port);
    await becomes(() => bilingual, { greeted: { version: 1 } });
    await window.shows({ state: 'Setup' });
  });
});

describe.concurrent('hosting', () => {
  test('a taken port is named, and works once it is free', async ({ harness }) => {
    const other = await harness.server();
    const window = harness.window({ port: other.port });
    window.press('host');
    await window.warns(`Port ${other.port} is taken`);
    expect(window.screen.kind).toBe('home');
    await other.close();
    expect(await window.host()).toMatchObject({ port: other.port });
  });

  test('two windows can both host when no port is asked for', async ({ harness }) => {
    const first = await harness.window({ port: undefined }).host();
    const second = await harness.window({ port: undefined }).host();
    expect(second.port).not.toBe(first.port);
    const guest = harness.window();
    guest.join(second.invite);
    await guest.shows({ state: 'Setup' });
  });

  test('the same port works after Cancel, however soon', async ({ harness }) => {
    const port = await harness.closedPort();
    const [window, idler, friend] = [harness.window({ port }), harness.peer(), harness.peer()];
    await window.host();
    await idler.connect(port);
    for (const intent of ['cancel', 'host', 'cancel']) window.press(intent);
    expect(await window.host()).toMatchObject({ port });
    await friend.join(port);
    await window.shows({ state: 'Setup' });
  });
});
