import type { Player } from '../../machine/player';

/** Waits for something to become true of a player, and says whether it did in time. */
export function until(
  player: Player,
  condition: () => boolean,
  limitMs?: number,
): Promise<boolean> {
  if (condition()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const finish = (met: boolean): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve(met);
    };
    const timer = limitMs === undefined ? undefined : setTimeout(finish, limitMs, false);
    const unsubscribe = player.subscribe(() => {
      if (condition()) finish(true);
    });
  });
}
