import type { Cell } from '../../src/game/cell';
import { Captain } from './player-page';
import { startProxy, type Proxy } from './proxy';
import { expect, test as base } from './windows';

export { expect };

interface Fixtures {
  /** Opens a window that hosts on any free port. */
  openCaptain: (name: string, args?: readonly string[]) => Promise<Captain>;
  openProxy: typeof startProxy;
  /** Ada hosts and Grace has joined her, through a proxy. Both are in Setup. */
  pair: { host: Captain; guest: Captain; proxy: Proxy };
  /** Ada is in Setup against the computer. */
  solo: Captain;
}

export const test = base.extend<Fixtures>({
  openCaptain: ({ openWindow }, use) =>
    use(async (name, args = ['--port', '0']) => {
      const captain = new Captain(await openWindow({ args }));
      await captain.textbox('Your name').fill(name);
      return captain;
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

  pair: async ({ openProxy, openCaptain }, use) => {
    const [host, guest] = await Promise.all([openCaptain('Ada'), openCaptain('Grace')]);
    const proxy = await openProxy(await host.host());
    await guest.join(proxy.address);
    await Promise.all([host.reaches('Setup'), guest.reaches('Setup')]);
    await use({ host, guest, proxy });
  },

  solo: async ({ openCaptain }, use) => {
    const captain = await openCaptain('Ada');
    await captain.button('Play the computer').click();
    await expect(captain.grid('Your fleet')).toBeVisible();
    await use(captain);
  },
});

export async function begin(opener: Captain, other: Captain): Promise<void> {
  await opener.button('Ready').click();
  await other.button('Ready').click();
  await Promise.all([opener.reaches('Attacking'), other.reaches('Waiting')]);
}

export interface Gunner {
  readonly captain: Captain;
  readonly cells: readonly Cell[];
  readonly fire: (cell: Cell) => Promise<void>;
}

/** Takes turns, starting with `first`, until the one whose turn it is has no cells left. */
export async function exchangeFire(first: Gunner, second: Gunner): Promise<void> {
  const before = await first.captain.log.count();
  for (let shot = 0; ; shot++) {
    const [gunner, target] = shot % 2 === 0 ? [first, second] : [second, first];
    const cell = gunner.cells[Math.floor(shot / 2)];
    if (cell === undefined) return;
    await gunner.captain.reaches('Attacking');
    await gunner.fire(cell);
    await expect(target.captain.log).toHaveCount(before + shot + 1);
  }
}

export function typing(captain: Captain, cells: readonly Cell[]): Gunner {
  return { captain, cells, fire: (cell) => captain.type(cell) };
}

export async function firstMiss(at: Captain): Promise<Cell> {
  const [cell] = await at.waterCells();
  if (cell === undefined) throw new Error('The board has no water left');
  return cell;
}
