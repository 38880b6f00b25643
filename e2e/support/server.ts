import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { PlayerPage } from './player-page';
import { expect, test as base } from './match';
import { CLI, endProcess } from './shells';

export { expect };

/** A real `battleship serve` on loopback. */
export interface Server {
  readonly address: string;
  /** Ends it with SIGKILL. */
  kill(): Promise<void>;
  /** Starts it again on the same port and profile. */
  restart(): Promise<Server>;
}

function listening(child: ChildProcess): Promise<{ port: number }> {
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

export const test = base.extend<{ openServer: () => Promise<Server> }>({
  openServer: async ({ temporaryFolder }, use) => {
    const children: ChildProcess[] = [];

    async function start(profile: string, wanted: number): Promise<Server> {
      const where = `--bind 127.0.0.1 --port ${wanted} --status-port 0`.split(' ');
      const child = spawn(process.execPath, [
        CLI,
        'serve',
        ...where,
        '--profile',
        profile,
        '--json',
      ]);
      children.push(child);
      const { port } = await listening(child);
      return {
        address: `127.0.0.1:${port}`,
        kill: () => endProcess(child, 'SIGKILL'),
        restart: () => start(profile, port),
      };
    }

    await use(() => start(temporaryFolder(), 0));
    await Promise.all(children.map((child) => endProcess(child, 'SIGKILL')));
  },
});

/** From Home. Returns the room's address. */
export async function hostRoom(
  host: PlayerPage,
  server: Server,
  reach: 'Private' | 'Listed',
): Promise<string> {
  await host.host();
  await host.button('Through a server').click();
  await host.textbox('Server address').fill(server.address);
  await host.page.getByRole('radio', { name: reach }).check();
  await host.button('Open room').click();
  await expect(host.page.getByText('Your room is open')).toBeVisible();
  return host.textbox('Your address').inputValue();
}
