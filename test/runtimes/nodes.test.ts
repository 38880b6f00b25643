import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playerProgram } from '../support/player-programs';
import { expectFairGame } from '../support/server-process';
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

/** The Node's own shell has to read the quotes, and the command has to end with the program's fault. */
async function expectPlayerToBeEnded(node: Node) {
  const { file } = playerProgram(temporaryFolder(), 'if (count === 3) return console.log("oops")');
  const player = `"${node.pathTo(node.command.at(-1))}" "${node.pathTo(file)}"`;
  const flags = ['--player', player, '--games', '1', '--player-timeout', '60000'];
  const arena = new Command(node, ['arena', ...flags]);
  expect(await arena.exit).toEqual({ code: 1 });
  expect(arena.stderr).toMatch(/^Line 3 from the player is not JSON/);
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
