import { expect } from 'vitest';
import { BotProcess } from './bot-process';
import { eventually } from './eventually';

/** The built `battleship serve` on loopback. Started again, it has the same port and profile. */
export class ServerProcess {
  process: BotProcess;
  port = 0;
  statusPort = 0;
  invite = '';

  constructor(
    readonly flags: (string | number)[],
    readonly profile: string,
    readonly cli?: string,
  ) {}

  get address() {
    return `127.0.0.1:${this.port}`;
  }

  /** The reasons that it has logged in this life. */
  get refusals(): string[] {
    return this.process.events('refused').map(({ reason }) => reason);
  }

  async start() {
    const where = ['--bind', '127.0.0.1', '--port', this.port, '--status-port', 0];
    const flags = [...where, '--profile', this.profile, '--json', ...this.flags];
    this.process = new BotProcess(flags, { verb: 'serve', cli: this.cli });
    const { port, statusPort, invite } = await this.process.event('listening');
    return Object.assign(this, { port, statusPort, invite });
  }

  async restart() {
    expect(await this.close()).toMatchObject({ signal: 'SIGKILL' });
    return this.start();
  }

  get(path: string, options?) {
    return fetch(`http://127.0.0.1:${this.statusPort}${path}`, {
      headers: { connection: 'close' },
      ...options,
    });
  }

  async status() {
    return (await this.get('/status.json')).json();
  }

  shows(status: object) {
    return eventually(async () => expect(await this.status()).toMatchObject(status));
  }

  close() {
    return this.process.kill();
  }
}

/** Waits for two bots to finish one verified game, the same for both, and to exit by themselves. */
export async function expectFairGame(host: BotProcess, guest: BotProcess) {
  expect(await Promise.all([host.exit, guest.exit])).toMatchObject([{ code: 0 }, { code: 0 }]);
  const [ours, theirs] = [host, guest].map((bot) => bot.events('end').at(-1));
  expect([ours, theirs]).toMatchObject(Array(2).fill({ reason: 'sunk', verdict: 'verified' }));
  const swapped = theirs.shots.map(([by, ...shot]) => [by === 'me' ? 'opponent' : 'me', ...shot]);
  expect(ours.shots).toEqual(swapped);
}

/** Waits for a command to fail with one line that matches `sentence`. */
export async function expectSentence(command: BotProcess, sentence: string | RegExp, code = 1) {
  expect(await command.exit, command.stderr).toMatchObject({ code });
  expect(command.stderr.trim().split('\n')).toEqual([expect.stringMatching(sentence)]);
}
