import { ROWS, cell, layout } from '../support/notation';
import type { MatchDevice } from './match-device';
import { simulatedMatch } from './match';

/** Two people who have placed their ships; it is the host's turn. */
export function battle(ready = true) {
  const simulation = simulatedMatch();
  const { clock, host, guest } = simulation;
  for (const device of [host, guest]) device.boot();
  clock.run(10);
  for (const { player } of ready ? [host, guest] : [host]) {
    player.move({ type: 'arrange', layout: layout(ROWS) });
    player.move({ type: 'ready' });
  }
  clock.run(100);
  const act = (device: MatchDevice, move: object) => {
    const result = device.player.move(move);
    clock.run(100);
    return result;
  };
  const fire = (device: MatchDevice, at: string) => act(device, { type: 'fire', cell: cell(at) });
  return { ...simulation, act, fire };
}

export const viewOf = ({ player }: MatchDevice) => player.view();
