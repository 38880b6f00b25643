import { expect } from 'vitest';
import { fail, succeed } from '../../src/game/result';
import { NULL_JOURNAL } from '../../src/machine/protocol/journal';
import { connectionPair } from '../../src/machine/link/in-memory';
import { raceMode } from '../../src/machine/race/mode';
import { Session } from '../../src/machine/session/session';
import { newRacer, racerHello } from '../../src/machine/protocol/race-handshake';
import { Referee } from '../../src/machine/referee/referee';
import { formatJournal, parseJournal } from '../../src/main/store/journal/format';
import { SimulatedClock } from './clock';
import { riggedEnvironment } from '../support/race';

/** A referee and its racers in simulated time, each on a path that can be cut. */
export function simulatedRace(names: string[], misses = 40, reloadMs = 1000) {
  const clock = new SimulatedClock();
  const { env, waters } = riggedEnvironment(clock);
  const referee = new Referee(env, { misses, reloadMs });
  const post = (deliver) => clock.setTimeout(deliver, 5);

  function connect() {
    const [near, far] = connectionPair(post, post);
    referee.racers.accept(far);
    return near;
  }

  function join(name: string, restored = { seating: newRacer(env, name, { address: 'here' }) }) {
    const path = { fault: undefined, hangUp: () => undefined, entries: [], full: false };
    const dial = (_route, dialed) => {
      const timer = post(() => {
        if (path.fault?.code === 'silent') return;
        if (path.fault) return dialed.failed({ ...path.fault });
        const [near, far] = connectionPair(post, post);
        let ends = [];
        const watch = (end) => ({ ...end, listen: (r) => (ends.push(r), end.listen(r)) });
        referee.racers.accept(watch(far));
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
      path.full ? fail('disk.full') : (path.entries.push(entry), NULL_JOURNAL.append(entry));
    const replace = (entries) => {
      if (path.full) return fail('disk.full');
      path.entries.splice(
        0,
        Infinity,
        ...parseJournal(formatJournal(entries).validText).value.entries,
      );
      return NULL_JOURNAL.replace(entries);
    };
    const journal = { ...NULL_JOURNAL, append, replace };
    const input = { ...restored, env, journal, network: { dial } };
    const records = [];
    const saveRecord = (record) =>
      path.recordsFull ? fail('disk.full') : (records.push(record), succeed(undefined));
    const racer = new Session(raceMode, input, { referee: 'player', saveRecord });
    const cut = (fault: object = { code: 'unreachable' }) => ((path.fault = fault), path.hangUp());
    clock.run(300);
    return Object.assign(racer, {
      cut,
      restore: () => (path.fault = undefined),
      entries: path.entries,
      records,
      refuseRecords: (full = true) => (path.recordsFull = full),
      fillDisk: (full = true) => (path.full = full),
    });
  }

  /** In a new seat, from the profile that has this one-digit secret. */
  const joinFrom = (profile: number, name: string) =>
    join(name, {
      seating: {
        ...newRacer(env, name, { address: 'here' }),
        profileSecret: String(profile).repeat(64),
      },
    });

  /** A racer that says whatever it likes. It acknowledges nothing unless it is told to. */
  function rogue(name = 'Rogue') {
    const seating = newRacer(env, name, { address: 'here' });
    const [heard, errors] = [[], []];
    let [connection, number] = [undefined, 0];
    const greet = (received = 0) => {
      connection = connect();
      connection.listen({
        frame: (frame) => frame.message && (heard[frame.number - 1] = frame.message.race),
        lost: (error) => errors.push(error.code),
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
      errors,
      heard: (type?) => heard.filter((message) => message.type === (type ?? message.type)),
    };
  }

  const racers = names.map((name) => join(name));
  const start = (host = racers[0]) => {
    expect(host.move({ type: 'start-round' }).ok).toBe(true);
    clock.run(3100);
  };
  return { clock, referee, waters, racers, join, joinFrom, rogue, start };
}

export const standingsOf = (racer, ...fields) =>
  racer.view().racers.map((one) => fields.map((f) => one[f]).join(' '));
