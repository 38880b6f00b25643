import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { playerProgram } from '../support/player-programs';
import { expectFairGame } from '../support/server-process';
import { listenOn } from '../support/tcp-proxy';
import { temporaryFolder } from '../support/temporary-folder';
import { Command, NODES, type Node } from './nodes';
import { Programs } from './programs';

const LISTEN = ['--bind', '127.0.0.1', '--port', '0'];

/** Starts a command on a new profile, in a folder whose name no one code page can spell. */
function start(node: Node, ...args: string[]) {
  const profile = join(temporaryFolder(), 'Zoë Море 海');
  const command = new Command(node, [...args, '--profile', node.pathTo(profile)]);
  return Object.assign(command, { filesIn: (name: string) => readdirSync(join(profile, name)) });
}

async function expectGameToFinish(node: Node, host: ReturnType<typeof start>, address: string) {
  const guest = start(node, 'bot', '--join', address);
  await expectFairGame(host, guest);
  for (const bot of [host, guest]) {
    expect(bot.stderr).toBe('');
    expect(bot.filesIn('records')).toHaveLength(1);
    // Only writing a journal makes this folder, so there was one to remove.
    expect(bot.filesIn('series')).toEqual([]);
  }
}

/** A program that starts a child of its own and then errs is ended, and so is the child. */
async function expectPlayerToBeEnded(node: Node) {
  const server = createServer();
  const listening = await listenOn(server);
  onTestFinished(() => listening.close());
  const closed = once(server, 'connection').then(([socket]) =>
    once(socket.resume(), 'close').catch(() => []),
  );
  const child = `require('net').connect(${listening.port}, '127.0.0.1', () => console.log('ready'))`;
  const { file } = playerProgram(
    temporaryFolder(),
    `if (count === 3) return require('child_process')
      .spawn(process.execPath, ['-e', ${JSON.stringify(child)}])
      .stdout.pipe(process.stdout)`,
  );
  const player = `"${node.pathTo(node.command.at(-1))}" "${node.pathTo(file)}"`;
  const arena = new Command(node, [
    'arena',
    '--player',
    player,
    '--games',
    '1',
    '--player-timeout',
    '60000',
  ]);
  expect(await arena.exit).toEqual({ code: 1 });
  expect(arena.stderr).toMatch(/^Line 3 from the player is not JSON/);
  await closed;
}

// One test for all of it, because Wine takes longer to set up than they take to play.
test.for(Object.keys(NODES))(
  '%s plays directly and through a server, leaves no journal, and ends a faulty player',
  async (name, { skip, task }) => {
    const node = await NODES[name](new Programs({ skip, task }));

    const host = start(node, 'bot', '--host', ...LISTEN);
    await expectGameToFinish(node, host, `127.0.0.1:${(await host.event('listening')).port}`);

    const server = start(node, 'serve', ...LISTEN, '--status-port', '0');
    const { port } = await server.event('listening');
    const inRoom = start(node, 'bot', '--host', '--server', `127.0.0.1:${port}`);
    await expectGameToFinish(node, inRoom, (await inRoom.event('room')).address);

    await expectPlayerToBeEnded(node);
  },
);
