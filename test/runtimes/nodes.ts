import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../support/temporary-folder';
import type { Programs } from './programs';

const CLI = fileURLToPath(new URL('../../dist/main/cli.cjs', import.meta.url));

export interface Node {
  readonly command: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** A path as this Node writes it. */
  pathTo(path: string): string;
}

/** Each sets up a Node for one test. */
export const NODES = {
  'Node 24': async (programs: Programs): Promise<Node> => ({
    command: programs.fetched('node-24'),
    pathTo: (path) => path,
  }),

  async 'Windows Node under Wine'(programs: Programs): Promise<Node> {
    const wine = programs.installed('wine');
    const [node] = programs.fetched('windows-node');
    const env = {
      WINEPREFIX: temporaryFolder(),
      // Without Mono and Gecko, Wine downloads neither. The third would write desktop menus.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      WINEDEBUG: '-all',
      // Wine reads file names in the locale's encoding.
      LC_ALL: 'C.UTF-8',
      DISPLAY: undefined,
    };
    const options = { env: { ...process.env, ...env }, stdio: 'ignore' } as const;
    const run = (program: string, ...args: string[]) => once(spawn(program, args, options), 'exit');
    // This ends the processes of this prefix, and of no other.
    onTestFinished(async () => void (await run('wineserver', '--kill')));
    // It makes the prefix too. Wine 8 would say that it is Windows 7, which Node refuses.
    expect(await run(wine, 'winecfg', '-v', 'win10')).toEqual([0, null]);
    return { command: [wine, node], env, pathTo: (path) => `Z:${path.replaceAll('/', '\\')}` };
  },
};

/** The built `battleship`, which prints to files because Node under Wine cannot use a Unix pipe. */
export class Command {
  readonly exit: Promise<{ code: number | null }>;
  private readonly folder = temporaryFolder();

  constructor(node: Node, args: readonly string[]) {
    const [program, ...rest] = [...node.command, node.pathTo(CLI), ...args, '--json'];
    const files = ['stdin', 'stdout', 'stderr'].map((name) =>
      openSync(join(this.folder, name), 'w+'),
    );
    const child = spawn(program, rest, { env: { ...process.env, ...node.env }, stdio: files });
    files.forEach((file) => closeSync(file));
    this.exit = once(child, 'exit').then(([code]) => ({ code }));
    onTestFinished(async () => void (await (child.kill('SIGKILL'), this.exit)));
  }

  get stderr() {
    return readFileSync(join(this.folder, 'stderr'), 'utf8');
  }

  events(name: string) {
    const lines = readFileSync(join(this.folder, 'stdout'), 'utf8').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter(({ event }) => event === name);
  }

  /** Waits for the first JSON line of one kind. */
  event(name: string) {
    const first = () => {
      const [event] = this.events(name);
      expect(event, `${name}, with stderr "${this.stderr}"`).toBeDefined();
      return event;
    };
    return vi.waitFor(first, { timeout: 120_000 });
  }
}
