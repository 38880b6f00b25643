import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/windows';

async function dial(port: number): Promise<Socket> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  return socket;
}

async function protocolOf(socket: Socket): Promise<unknown> {
  const secure = connectTls({ socket, ALPNProtocols: ['h2'], rejectUnauthorized: false });
  await once(secure, 'secureConnect');
  const protocol = secure.alpnProtocol;
  await once(secure.resume().end(), 'close');
  return protocol;
}

test('a slow guest is answered after a later one has come and gone', async ({ openWindow }) => {
  const window = await openWindow();
  const port = Number((await new PlayerPage(window).host()).split(':').at(-1));
  const slow = await dial(port);
  expect(await protocolOf(await dial(port))).toBe('h2');

  await window.electron.evaluate(async () => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    const collect = process.getBuiltinModule('node:vm').runInNewContext('gc');
    // A closed connection is let go in steps, each on a later turn of the event loop.
    for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate).then(() => collect());
  });
  expect(await protocolOf(slow)).toBe('h2');
});
