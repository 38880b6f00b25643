import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { PlayerPage } from './player-page';
import { expect, test as base } from './match';
import { CLI, endProcess } from './shells';

export { expect };

/** A real `battleship serve` on loopback. */
export interface Server {
  readonly address: string;
  readonly statusUrl: string;
  /** Ends it with SIGKILL. */
  kill(): Promise<void>;
  /** Starts it again on the same ports. With another profile it has lost its key. */
  restart(profile?: string): Promise<Server>;
}

function listening(child: ChildProcess): Promise<{ port: number; statusPort: number }> {
  let log = '';
  child.stderr.on('data', (text) => (log += String(text)));
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const entry = JSON.parse(line);
      if (entry.event === 'listening') resolve(entry);
    });
    child.once('close', () => reject(new Error(`The server did not start: ${log}`)));
  });
}

export const test = base.extend<{ openServer: (flags?: readonly string[]) => Promise<Server> }>({
  openServer: async ({ temporaryFolder }, use) => {
    const children: ChildProcess[] = [];

    async function start(
      flags: readonly string[],
      profile: string,
      ports = { port: 0, statusPort: 0 },
    ): Promise<Server> {
      const where = `--bind 127.0.0.1 --port ${ports.port} --status-port ${ports.statusPort}`;
      const args = [...where.split(' '), '--profile', profile, '--json', ...flags];
      const child = spawn(process.execPath, [CLI, 'serve', ...args]);
      children.push(child);
      const taken = await listening(child);
      return {
        address: `127.0.0.1:${taken.port}`,
        statusUrl: `http://127.0.0.1:${taken.statusPort}/`,
        kill: () => endProcess(child, 'SIGKILL'),
        restart: (next = profile) => start(flags, next, taken),
      };
    }

    await use((flags = []) => start(flags, temporaryFolder()));
    await Promise.all(children.map((child) => endProcess(child, 'SIGKILL')));
  },
});

/** From Home, as far as the form that opens a room. */
export async function offerRoom(host: PlayerPage): Promise<void> {
  await host.host();
  await host.button('Through a server').click();
}

export async function askForRoom(
  host: PlayerPage,
  server: string,
  reach = 'Private',
): Promise<void> {
  await host.textbox('Server address').fill(server);
  await host.page.getByRole('radio', { name: reach }).check();
  await host.button('Open room').click();
}

/** Waits for the room to be open. */
export async function roomAddress(host: PlayerPage): Promise<string> {
  await expect(host.page.getByText('Your room is open')).toBeVisible();
  return host.textbox('Your address').inputValue();
}

/** From Home. Returns the room's address. */
export async function hostRoom(host: PlayerPage, server: Server, reach?: string): Promise<string> {
  await offerRoom(host);
  await askForRoom(host, server.address, reach);
  return roomAddress(host);
}
