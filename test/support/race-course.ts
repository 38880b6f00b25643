import { expect } from 'vitest';
import { fail } from '../../src/game/result';
import { FORGETFUL } from '../../src/machine/protocol/journal';
import { connectionPair } from '../../src/machine/link/in-memory';
import { Racer } from '../../src/machine/race/session';
import { newRacer, racerHello } from '../../src/machine/protocol/race-handshake';
import { Referee } from '../../src/machine/referee/referee';
import { SimulatedClock } from '../simulation/clock';
import { riggedWorld } from './race';

/** A referee and its racers in simulated time, each on a path that can be cut. */
export function course(names: string[], misses = 40, reloadMs = 1000) {
  const clock = new SimulatedClock();
  const { world, waters } = riggedWorld(clock);
  const referee = new Referee(world, { misses, reloadMs });
  const post = (deliver) => clock.setTimeout(deliver, 5);

  function connect() {
    const [near, far] = connectionPair(post, post);
    referee.field.answerDoor(far);
    return near;
  }

  function join(name: string, restored = { seating: newRacer(world, name, { address: 'here' }) }) {
    const path = { fault: undefined, hangUp: () => undefined, entries: [], full: false };
    const dial = (_route, dialed) => {
      const timer = post(() => {
        if (path.fault?.code === 'silent') return;
        if (path.fault) return dialed.failed({ ...path.fault });
        const [near, far] = connectionPair(post, post);
        let ends = [];
        const watch = (end) => ({ ...end, listen: (r) => (ends.push(r), end.listen(r)) });
        referee.field.answerDoor(watch(far));
        path.hangUp = () => {
          near.close();
          far.close();
          for (const receiver of ends.slice(-2)) receiver.lost({ code: 'dropped' });
          ends = [];
        };
        dialed.connected(watch(near), undefined);
      });
      return () => clock.clearTimeout(timer);
    };
    const append = (entry) =>
      path.full
        ? fail('storage', 'The disk is full.')
        : (path.entries.push(entry), FORGETFUL.append(entry));
    const journal = { ...FORGETFUL, append };
    const racer = new Racer({ ...restored, clock, journal, dial, referee: 'player' });
    const cut = (fault: object = { code: 'unreachable' }) => ((path.fault = fault), path.hangUp());
    clock.run(300);
    return Object.assign(racer, {
      cut,
      restore: () => (path.fault = undefined),
      entries: path.entries,
      fillDisk: (full = true) => (path.full = full),
    });
  }

  /** A racer that says whatever it likes. It acknowledges nothing unless it is told to. */
  function rogue(name = 'Rogue') {
    const seating = newRacer(world, name, { address: 'here' });
    const [heard, problems] = [[], []];
    let [connection, number] = [undefined, 0];
    const greet = (received = 0) => {
      connection = connect();
      connection.listen({
        frame: (frame) => frame.message && (heard[frame.number - 1] = frame.message.race),
        lost: (problem) => problems.push(problem.code),
      });
      connection.send(racerHello(seating, received));
      clock.run(20);
    };
    const say = (race, received = 0) =>
      connection.send({
        type: 'envelope',
        number: ++number,
        received,
        message: { type: 'race', race },
      });
    greet();
    return {
      say,
      greet,
      problems,
      heard: (type?) => heard.filter((message) => message.type === (type ?? message.type)),
    };
  }

  const racers = names.map((name) => join(name));
  const start = (host = racers[0]) => {
    expect(host.move({ type: 'start-round' }).ok).toBe(true);
    clock.run(3100);
  };
  return { clock, referee, waters, racers, join, rogue, start };
}

export const table = (racer, ...fields) =>
  racer.view().racers.map((one) => fields.map((f) => one[f]).join(' '));
