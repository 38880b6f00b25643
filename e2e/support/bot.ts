import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { CLI, endProcess } from './shells';

/** The flags of a bot that waits for a guest on any free loopback port. */
export const HOSTING = ['--host', '--bind', '127.0.0.1', '--port', '0'];

type BotEvent = Record<string, unknown>;

/** A running `battleship bot`: an opponent that costs far less than a second window. */
export class Bot {
  readonly events: BotEvent[] = [];
  stderr = '';
  private readonly child: ChildProcess;

  constructor(
    flags: readonly string[],
    [program, ...args]: readonly string[] = [process.execPath, CLI],
  ) {
    const child = spawn(program, [...args, 'bot', '--json', ...flags]);
    createInterface(child.stdout).on('line', (line) => this.events.push(JSON.parse(line)));
    child.stderr.on('data', (text) => (this.stderr += String(text)));
    this.child = child;
  }

  /** Waits for the first event of that name. */
  async event(name: string): Promise<BotEvent> {
    const first = () => this.events.find(({ event }) => event === name);
    // Until it comes, the value is what the bot has complained of, so that a failure shows that.
    await expect.poll(() => first() ?? this.stderr).toMatchObject({ event: name });
    return first();
  }

  stop(): Promise<void> {
    return endProcess(this.child, 'SIGKILL');
  }
}
