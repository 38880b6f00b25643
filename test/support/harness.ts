import { createServer } from 'node:net';
import { test as base } from 'vitest';
import { HeadlessApp } from './headless-app';
import { BotProcess } from './bot-process';
import { becomes } from './eventually';
import { LocalServer } from './local-server';
import { Peer } from './peer';
import { RelayClient } from './relay-client';
import { openTap } from './relay-tap';
import { ServerProcess } from './server-process';
import { listenOn, openProxy } from './tcp-proxy';
import { temporaryFolder } from './temporary-folder';
import { WebVisitor } from './web-visitor';

export const SEATS = ['host', 'guest'] as const;

/** Matches a log of exactly this many shots. */
export const anyShots = (length: number) => Array.from({ length }, () => ({}));

const NAMES = ['Admiral Ada', 'Bosun Bo'];

async function playFourShots(host: HeadlessApp, guest: HeadlessApp) {
  for (const window of [host, guest]) {
    await window.shows({ state: 'Setup' });
    window.press('ready');
    window.fire(...(window === host ? ['A1', 'A2'] : ['B1', 'B2']));
  }
  await host.shows({ state: 'Attacking', shots: anyShots(4) });
  await guest.shows({ state: 'Waiting', shots: anyShots(4) });
}

/** Both sides of a duel fire at `cell`, and both see the two answers. */
export async function exchangeShots({ host, guest }, cell: string) {
  const shots = anyShots(host.screen.shots.length + 2);
  for (const window of [host, guest]) window.fire(cell);
  for (const window of [host, guest]) await window.shows({ shots });
}

/** Ends a duel, and checks that each side finds every answer of the other's true. */
export async function expectVerifiedEnd({ host, guest }) {
  host.press('resign');
  for (const window of [host, guest]) await window.shows({ ending: { verdict: 'verified' } });
}

/** Sets up players and servers for one test, and takes them all down after it. */
class Harness {
  private undo: (() => unknown)[] = [];

  keep<T extends { close(): unknown }>(thing: T): T {
    this.undo.push(() => thing.close());
    return thing;
  }

  folder() {
    return temporaryFolder((remove) => this.undo.push(remove));
  }

  window({ directory = this.folder(), ...options }: Record<string, unknown> = {}) {
    return this.keep(new HeadlessApp(directory as string, options));
  }

  peer(fields = {}) {
    return this.keep(Object.assign(new Peer(), fields));
  }

  bot(flags, options?) {
    const bot = new BotProcess(flags, options);
    this.undo.push(() => bot.kill());
    return bot;
  }

  async hostingBot(flags = [], options?) {
    const bot = this.bot(
      ['--host', '--bind', '127.0.0.1', '--port', 0, '--json', ...flags],
      options,
    );
    const { port } = await bot.event('listening');
    return { bot, port, address: `127.0.0.1:${port}` };
  }

  /** A game server in this process. */
  relay(flags = []) {
    return this.keep(new LocalServer(flags)).start();
  }

  /** A running `battleship serve`, for tests of the process itself. */
  serverProcess(flags = [], profile = this.folder()) {
    return this.keep(new ServerProcess(flags, profile)).start();
  }

  /** One more connection to a relay, from the loopback address `from`. */
  relayClient({ port }, from = '127.0.0.1') {
    return this.keep(new RelayClient(port, from));
  }

  /** A browser at a relay's web port. */
  webVisitor(relay, options?) {
    return this.keep(new WebVisitor(relay, options));
  }

  async tap({ port }) {
    return this.keep(await openTap(port));
  }

  /** A bot that waits in a room on the relay at `address`. */
  async botInRoom({ address: server }, flags = []) {
    const bot = this.bot(['--host', '--server', server, '--json', ...flags]);
    const { address, invite } = await bot.event('room');
    return { bot, address, invite, code: address.split('/')[1] };
  }

  /** Two bots in mid-game in a room. The delay keeps the game from ending before a fault. */
  async gameInRoom(relay, { host = [], guest = [], delay = 10 } = {}) {
    const { bot, ...room } = await this.botInRoom(relay, ['--delay', delay, ...host]);
    const joiner = this.bot(['--join', room.address, '--json', '--delay', delay, ...guest]);
    await joiner.event('shot', 2);
    return { host: bot, guest: joiner, ...room };
  }

  async server(server = createServer()) {
    return this.keep(await listenOn(server));
  }

  async closedPort() {
    const server = await listenOn(createServer());
    await server.close();
    return server.port;
  }

  async proxy(target: number) {
    return this.keep(await openProxy(target));
  }

  /** A window in `seat` and the independent peer in the other, both placing ships. */
  async meet(seat: string) {
    const [window, peer] = [this.window(), this.peer()];
    const port = seat === 'host' ? (await window.host()).port : await peer.host();
    await (seat === 'host' ? peer : window).join(port);
    await window.shows({ state: 'Setup' });
    await becomes(() => peer, { state: 'connected' });
    return { window, peer, port };
  }

  /** The same two in mid-match, with the peer to fire. Neither has fired at row J. */
  async battle(seat: string) {
    const { window, peer, port } = await this.meet(seat);
    window.press('ready');
    peer.ready();
    window.fire('A1');
    if (seat === 'guest') peer.fire('A1');
    await window.shows({ state: 'Waiting', shots: anyShots(seat === 'host' ? 1 : 2) });
    return { window, peer, port };
  }

  /** Two windows in mid-match, with the host to fire. The guest dials through a proxy. */
  async duel(options = {}) {
    const [host, guest] = NAMES.map((name) => this.window({ name, ...options }));
    const proxy = await this.proxy((await host.host()).port);
    guest.join(proxy.port);
    await playFourShots(host, guest);
    return { host, guest, proxy };
  }

  /** The same in a room on a server. */
  async duelInRoom(relay, options = {}) {
    const [host, guest] = NAMES.map((name) => this.window({ name, ...options }));
    const { address, code } = await host.hostInRoom(relay);
    guest.join(address);
    await playFourShots(host, guest);
    return { host, guest, address, code };
  }

  async clear() {
    for (const undo of this.undo.reverse()) await undo();
  }
}

export const test = base.extend<{ harness: Harness }>({
  async harness({}, use) {
    const harness = new Harness();
    await use(harness);
    await harness.clear();
  },
});
