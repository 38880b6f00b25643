import type { Cell } from '../../src/game/cell';
import { openProxy } from '../../test/support/tcp-proxy';
import { Bot } from './bot';
import { PlayerPage } from './player-page';
import { expect, test as base } from './windows';

export { expect };

/** Marks a journey that `npm test` takes in Electron as well as in browser mode. */
export const BOTH_SHELLS = { tag: '@both-shells' };

type Proxy = Awaited<ReturnType<typeof openProxy>>;

interface Fixtures {
  /** Opens a window that hosts on any free port. */
  openPlayer: (name: string, args?: readonly string[]) => Promise<PlayerPage>;
  /** Starts `battleship bot` with these flags. */
  openBot: (flags: readonly string[]) => Bot;
  /** Opens a path that can be cut, to a host on loopback. */
  openProxy: (address: string) => Promise<Proxy>;
  /** Ada hosts and Grace has joined her, through a proxy. Both are in Setup. */
  pair: { host: PlayerPage; guest: PlayerPage; proxy: Proxy };
  /** Ada is in Setup against the computer. */
  solo: PlayerPage;
}

export const test = base.extend<Fixtures>({
  openPlayer: ({ openWindow }, use) =>
    use(async (name, args = ['--port', '0']) => {
      const player = new PlayerPage(await openWindow({ args }));
      await player.textbox('Your name').fill(name);
      return player;
    }),

  openBot: async ({}, use) => {
    const bots: Bot[] = [];
    await use((flags) => {
      const bot = new Bot(flags);
      bots.push(bot);
      return bot;
    });
    await Promise.all(bots.map((bot) => bot.stop()));
  },

  openProxy: async ({}, use) => {
    const proxies: Proxy[] = [];
    await use(async (address) => {
      const proxy = await openProxy(Number(address.split(':')[1]));
      proxies.push(proxy);
      return proxy;
    });
    await Promise.all(proxies.map((proxy) => proxy.close()));
  },

  pair: async ({ openProxy, openPlayer }, use) => {
    const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
    const proxy = await openProxy(await host.host());
    await guest.join(proxy.address);
    await Promise.all([host.reaches('Setup'), guest.reaches('Setup')]);
    await use({ host, guest, proxy });
  },

  solo: async ({ openPlayer }, use) => {
    const player = await openPlayer('Ada');
    await player.button('Play the computer').click();
    await expect(player.grid('Your fleet')).toBeVisible();
    await use(player);
  },
});

export async function begin(opener: PlayerPage, other: PlayerPage): Promise<void> {
  await opener.button('Ready').click();
  await other.button('Ready').click();
  await Promise.all([opener.reaches('Attacking'), other.reaches('Waiting')]);
}

export interface Shooter {
  readonly player: PlayerPage;
  readonly cells: readonly Cell[];
  readonly fire: (cell: Cell) => Promise<void>;
}

/** Takes turns, starting with `first`, until the one whose turn it is has no cells left. */
export async function exchangeFire(first: Shooter, second: Shooter): Promise<void> {
  const before = await first.player.log.count();
  for (let shot = 0; ; shot++) {
    const [shooter, target] = shot % 2 === 0 ? [first, second] : [second, first];
    const cell = shooter.cells[Math.floor(shot / 2)];
    if (cell === undefined) return;
    await shooter.player.reaches('Attacking');
    await shooter.fire(cell);
    for (const { player } of [target, shooter])
      await expect(player.log).toHaveCount(before + shot + 1);
  }
}

export function typing(player: PlayerPage, cells: readonly Cell[]): Shooter {
  return { player, cells, fire: (cell) => player.type(cell) };
}

export async function firstMiss(at: PlayerPage): Promise<Cell> {
  const [cell] = await at.waterCells();
  if (cell === undefined) throw new Error('The board has no water left');
  return cell;
}
