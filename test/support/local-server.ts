import { expect } from 'vitest';
import { serveCommand } from '../../src/main/cli/serve/command';
import { webOptionsOf } from '../../src/main/cli/serve/web-flags';
import { formatInvite } from '../../src/main/net/address/address';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { openServer } from '../../src/main/server/server';
import { becomes } from './eventually';
import { SkippingClock } from './skipping-clock';

/** A server in the test's own process, on loopback. Started again, it has the same ports and key. */
export class LocalServer {
  readonly clock = new SkippingClock();
  identity;
  port = 0;
  webPort = 0;
  /** What it has logged since it last started. */
  log = [];
  private running;

  /** `flags` are those of `battleship serve`. */
  constructor(private readonly flags: (string | number)[]) {}

  get address() {
    return `127.0.0.1:${this.port}`;
  }

  get invite() {
    return formatInvite(this.address, this.identity.fingerprint);
  }

  get refusals(): string[] {
    return this.logged('refused').map(({ reason }) => reason);
  }

  logged(name: string) {
    return this.log.filter(({ event }) => event === name);
  }

  async start() {
    const command = serveCommand();
    expect(command.parseOptions(this.flags.map(String)).unknown).toEqual([]);
    const { nameFilter, ...limits } = command.opts();
    this.identity ??= await createIdentity();
    this.log = [];
    const webPort = this.webPort || limits.webPort;
    const opened = await openServer({
      identity: this.identity,
      where: { ports: [this.port], bind: '127.0.0.1' },
      limits,
      nameFilter,
      web: webOptionsOf({ ...limits, webPort, bind: '127.0.0.1' }),
      timing: { ...DEFAULT_TIMING, clock: this.clock },
      log: (entry) => this.log.push(entry),
    });
    expect(opened).toMatchObject({ ok: true });
    this.running = opened.value;
    this.port = this.running.port;
    this.webPort = this.running.webPort;
    return this;
  }

  async restart() {
    await this.close();
    return this.start();
  }

  shows(status: object) {
    return becomes(() => this.running.status(), status);
  }

  async close() {
    const { running } = this;
    this.running = undefined;
    let isClosed = false;
    const closing = Promise.resolve(running?.close()).finally(() => (isClosed = true));
    await this.clock.skipUntil(() => expect(isClosed).toBe(true));
    await closing;
  }
}
