import { CELLS } from '../../src/game/cell';
import { randomFleet } from '../../src/game/fleet';
import { RACE_RULES } from '../../src/game/race';
import { seededRandom } from '../../src/game/random';
import { cellsOf } from '../../src/game/ship';
import { nodeEnvironment } from '../../src/main/system/environment';

/** An environment whose referee hides fleets that the test knows: `waters(1)` is the first round's. */
export function riggedEnvironment(clock = nodeEnvironment.clock) {
  const env = { ...nodeEnvironment, clock, random: seededRandom('race') };
  const waters = (round: number) => {
    const random = seededRandom('race');
    const fleets = Array.from({ length: round }, () => randomFleet(RACE_RULES, random));
    const ships = fleets.at(-1).flatMap(cellsOf);
    return { fleet: fleets.at(-1), ships, water: CELLS.filter((cell) => !ships.includes(cell)) };
  };
  return { env, waters };
}

/** Puts `change` between a referee and the wire. It is told which connection each frame is for. */
export function tapped(listen, change: (frame, connection: number) => unknown) {
  let connections = 0;
  return (accept) =>
    listen((connection) => {
      const number = connections++;
      accept({
        send: (frame) => connection.send(change(frame, number) ?? frame),
        listen: (receiver) => connection.listen(receiver),
        close: (reason) => connection.close(reason),
      });
    });
}

/** Has a racer fire at each cell in turn, as soon as it may. */
export function fireAt(racer, cells: number[]) {
  const left = [...cells];
  const fire = () => {
    const view = racer.view();
    if (left.length === 0 || view?.state !== 'Aiming' || view.reloading) return;
    racer.move({ type: 'fire', cell: left.shift() });
  };
  racer.subscribe(fire);
  fire();
}
