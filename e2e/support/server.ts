import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { PlayerPage } from './player-page';
import { expect, test as base } from './match';
import { CLI, endProcess } from './shells';

export { expect };

/** A real `battleship serve` on loopback. */
export interface Server {
  readonly address: string;
  /** The URL that it prints, if it has a web port. */
  frontPage(): Promise<string>;
  /** Ends it with SIGKILL. */
  kill(): Promise<void>;
  /** Starts it again on the same port and profile. */
  restart(): Promise<Server>;
}

function listening(child: ChildProcess, events: { event: string }[]): Promise<{ port: number }> {
  let log = '';
  child.stderr.on('data', (text) => (log += String(text)));
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const entry = JSON.parse(line);
      events.push(entry);
      if (entry.event === 'listening') resolve(entry);
    });
    child.once('close', () => reject(new Error(`The server did not start: ${log}`)));
  });
}

export const test = base.extend<{ openServer: (...flags: string[]) => Promise<Server> }>({
  openServer: async ({ temporaryFolder }, use) => {
    const children: ChildProcess[] = [];

    async function start(profile: string, wanted: number, flags: string[]): Promise<Server> {
      const where = `--bind 127.0.0.1 --port ${wanted} --status-port 0`.split(' ');
      const child = spawn(process.execPath, [
        CLI,
        'serve',
        ...where,
        '--profile',
        profile,
        '--json',
        ...flags,
      ]);
      children.push(child);
      const events = [];
      const { port } = await listening(child, events);
      return {
        address: `127.0.0.1:${port}`,
        async frontPage() {
          const url = () => events.find(({ event }) => event === 'web')?.url;
          await expect.poll(url).toBeDefined();
          return url();
        },
        kill: () => endProcess(child, 'SIGKILL'),
        restart: () => start(profile, port, flags),
      };
    }

    await use((...flags) => start(temporaryFolder(), 0, flags));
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
