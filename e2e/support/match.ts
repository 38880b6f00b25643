import type { Cell } from '../../src/game/cell';
import { PlayerPage } from './player-page';
import { startProxy, type Proxy } from './proxy';
import { expect, test as base } from './windows';

export { expect };

interface Fixtures {
  /** Opens a window that hosts on any free port. */
  openPlayer: (name: string, args?: readonly string[]) => Promise<PlayerPage>;
  openProxy: typeof startProxy;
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

  openProxy: async ({}, use) => {
    const proxies: Proxy[] = [];
    await use(async (target) => {
      const proxy = await startProxy(target);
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
    const [gunner, target] = shot % 2 === 0 ? [first, second] : [second, first];
    const cell = gunner.cells[Math.floor(shot / 2)];
    if (cell === undefined) return;
    await gunner.player.reaches('Attacking');
    await gunner.fire(cell);
    await expect(target.player.log).toHaveCount(before + shot + 1);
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
