import assert from 'node:assert/strict';
import { CELLS } from '../../src/game/cell';
import type { Strategy } from '../../src/game/computer/strategy';
import { randomFleet } from '../../src/game/fleet';
import { pick, seededRandom } from '../../src/game/random';
import { RULES_NAMES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { SEATS, otherSeat, type Seat } from '../../src/game/turn';
import { checkAgreement } from './agreement';
import type { MatchDevice } from './match-device';
import { CALM } from './network';
import { simulatedMatch, type SimulatedMatch } from './match';
import { counter, seeded, type Tally } from './tally';

const HOUR_MS = 3_600_000;

/** Something that happens to a series on top of the weather and the crashes. */
const TWISTS: Record<string, (simulation: SimulatedMatch) => void> = {
  nothing: () => undefined,
  resignation({ host, guest, random }) {
    pick([host, guest], random).player?.move({ type: 'resign' });
  },
  crossedResignations({ host, guest }) {
    for (const { player } of [host, guest]) player?.move({ type: 'resign' });
  },
  partition({ network, clock, random }) {
    network.partition();
    clock.setTimeout(() => network.heal(), pick([5000, 55_000, 62_000, 90_000], random));
  },
  longAbsence({ host, guest, random }) {
    pick([host, guest], random).crash(90_000);
  },
  closedLid({ host, guest, network, clock, random }) {
    const asleepMs = pick([20_000, 70_000, 180_000], random);
    pick([host, guest], random).sleep(asleepMs);
    // The sleeper may wake to find nobody, for long enough to make a claim of its own.
    clock.setTimeout(() => network.partition(), asleepMs - 1);
    clock.setTimeout(() => network.heal(), asleepMs + pick([0, 90_000, 90_000], random));
  },
  fullDisk({ host, guest, clock, random }) {
    const device = pick([host, guest], random);
    device.disk.full = true;
    clock.setTimeout(() => (device.disk.full = false), pick([3000, 70_000], random));
  },
  lostLastMessage({ network }) {
    let reveals = 0;
    network.loses = (frame) =>
      frame.type === 'envelope' && frame.message.type === 'reveal' && ++reveals % 3 === 2;
  },
};

/** Looks at the other fleet for a share of its shots, so that games are short and many. */
function peeking(opponent: () => MatchDevice, share: number): Strategy {
  return {
    hide: randomFleet,
    aim({ shots }, random) {
      const fired = new Set(shots.map(({ cell }) => cell));
      const fleet = opponent().player?.state?.context.fleet ?? [];
      const sure = fleet.flatMap(cellsOf).filter((cell) => !fired.has(cell));
      const peeks = sure.length > 0 && random() < share;
      return pick(peeks ? sure : CELLS.filter((cell) => !fired.has(cell)), random);
    },
  };
}

/** Each line is unlike any other, so that one lost, doubled or out of order shows. */
function chatter(simulation: SimulatedMatch, lines: number) {
  const { clock, random } = simulation;
  for (let line = 0; line < lines; line++) {
    const say = () =>
      simulation[pick(SEATS, random)].player?.move({ type: 'say', text: `#${line}` });
    clock.setTimeout(say, random() ** 3 * 20_000);
  }
}

/** Plays one seeded series through faults, checks it, and adds what happened to the tally. */
function simulateSeries(seed: number, tally: Tally) {
  const choose = seededRandom('plan', seed);
  const rules = pick(RULES_NAMES, choose);
  const matches = pick([1, 1, 1, 1, 2, 3], choose);
  const bot = (seat: Seat) => ({
    strategy: peeking(() => simulation[otherSeat(seat)], pick([0.3, 0.8, 0.9, 1], choose)),
    seed: `${seat} ${String(seed)}`,
    delayMs: pick([0, 40], choose),
    matches,
  });
  const simulation: SimulatedMatch = simulatedMatch({
    seed,
    rules,
    host: bot('host'),
    guest: bot('guest'),
  });
  const { clock, network, host, guest } = simulation;
  const devices = [host, guest];

  network.weather = {
    drop: pick([0, 0.005, 0.03], choose),
    duplicate: pick([0, 0.05], choose),
    maxDelay: pick([0, 30, 300], choose),
  };
  for (const device of devices) {
    device.crashChance = pick([0, 0.001, 0.004], choose);
    device.boot();
  }

  chatter(simulation, pick([0, 3, 12], choose));

  const written = () => host.disk.entries.length + guest.disk.entries.length;
  const done = () =>
    devices.every(({ player }) => {
      const number = player?.state?.context.transcript.number;
      return number === matches && player?.live.isSettled && !player.channel.unacknowledged.length;
    });
  const twist = pick(Object.keys(TWISTS), choose);
  const moment = Math.floor(choose() ** 2 * 150);
  clock.runUntil(() => written() >= moment || done(), HOUR_MS);
  TWISTS[twist]?.(simulation);
  assert(clock.runUntil(done, HOUR_MS), 'the series never finished');

  // Whatever is on disk must be enough by itself, so both ends start once more from nothing else.
  network.weather = CALM;
  for (const device of devices) {
    device.crashChance = 0;
    device.disk.full = false;
    if (seed % 8 === 0) device.crash(0);
  }
  assert(clock.runUntil(done, HOUR_MS), 'the series did not survive a restart');
  const last = checkAgreement(simulation);

  const count = counter(tally);
  const outcome = host.player?.state?.context.outcome;
  count('series');
  count('games', matches);
  count(`rules: ${rules}`);
  count(`played out: ${rules}`, Number(outcome?.reason === 'sunk'));
  count(`twist: ${twist}`);
  count(`ended: ${String(outcome?.reason)}`);
  count('lines of chat', host.player?.state?.context.chatLog.lines.length);
  count('both resigned', Number(SEATS.every((seat) => last[seat].resigned)));
  count('both claimed', Number(SEATS.every((seat) => last[seat].claimed)));
  count('claimed after an absence', Number(SEATS.some((seat) => last[seat].absent)));
  for (const { counts } of [network, host, guest, host.disk, guest.disk]) {
    for (const [name, amount] of Object.entries(counts)) count(name, amount);
  }
}

export const simulate = seeded(simulateSeries);
