import { expect } from 'vitest';
import { formatFleet } from '../../src/game/fleet';
import { STRATEGIES } from '../../src/game/computer/strategy';
import { playAsComputer } from '../../src/machine/match/bot';
import { simulatedMatch, type MatchOptions } from '../simulation/match';
import { cells, layout } from './notation';

export const fleetsIn = (games) => games.map(({ fleet }) => formatFleet(fleet));

/** A simulated series whose host the test plays. `equip` gives the guest its ComputerOptions. */
export function resignedSeries(options: MatchOptions = {}, equip?) {
  const { clock, host, guest } = simulatedMatch(options);
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  const computer = { strategy: STRATEGIES.easy, seed: 'guest', delayMs: 0 };
  playAsComputer(guest.player, clock, { ...computer, ...equip?.(guest.player) });

  function move(made: object) {
    expect(host.player.move(made).ok).toBe(true);
    clock.run(100);
  }

  /** Begins a match, which is a rematch if one has ended, and fires at these cells. */
  function begin(fleet: string, targets = '') {
    if (host.player.view().ending) move({ type: 'rematch' });
    move({ type: 'arrange', layout: layout(fleet) });
    move({ type: 'ready' });
    for (const cell of cells(targets)) move({ type: 'fire', cell });
  }

  /** The same, then resigns, and gives the host's record. */
  function play(fleet: string, targets = '') {
    begin(fleet, targets);
    move({ type: 'resign' });
    return host.player.live.record;
  }

  return { clock, host: host.player, guest: guest.player, move, begin, play };
}
