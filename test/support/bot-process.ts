import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { eventually } from './eventually';

const CLI = fileURLToPath(new URL('../../dist/main/cli.cjs', import.meta.url));

/** The built `battleship bot`, or another `verb`. `wrapper` is a command that replaces itself with it. */
export class BotProcess {
  child;
  lines: string[] = [];
  stderr = '';
  exit: Promise<{ code: number | null; signal: string | null }>;

  constructor(
    readonly flags: (string | number)[],
    { wrapper = [], env = {}, verb = 'bot', cli = CLI } = {},
  ) {
    const [command, ...rest] = [...wrapper, process.execPath, cli, verb, ...flags.map(String)];
    this.child = spawn(command, rest, { env: { ...process.env, ...env } });
    createInterface(this.child.stdout).on('line', (line) => this.lines.push(line));
    this.child.stderr.on('data', (text) => (this.stderr += text));
    this.exit = once(this.child, 'close').then(([code, signal]) => ({ code, signal }));
  }

  events(name: string) {
    return this.lines.map((line) => JSON.parse(line)).filter(({ event }) => event === name);
  }

  /** Waits for the `count`th JSON line of one kind. */
  event(name: string, count = 1) {
    return eventually(() => {
      const event = this.events(name)[count - 1];
      expect(event, `${name} ${count}, with stderr "${this.stderr}"`).toBeDefined();
      return event;
    });
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.exit;
  }
}
