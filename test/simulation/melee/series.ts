import assert from 'node:assert/strict';
import { randomFleet } from '../../../src/game/fleet';
import { MELEE_RULES, MIN_PLAYERS } from '../../../src/game/melee/battle';
import { pick, seededRandom, type Random } from '../../../src/game/random';
import { stateOf } from '../../../src/machine/melee/chart';
import { CALM } from '../network';
import { counter, seeded, type Tally } from '../tally';
import { checkSafety, checkTogether } from './checks';
import type { MeleeDevice } from './device';
import { simulatedLobby } from './lobby';
import { seatPerson, wantsAnother, type Habits } from './person';
import { BRIEF_TWISTS, GRAVE_TWISTS, groupsOf, shape, type Stage } from './twists';

const HOUR_MS = 3_600_000;

/** Most melees are short: the players hide the same fleet, or know where the others have theirs. */
function habitsFor(size: number, choose: Random): Habits[] {
  const style = choose();
  const isBlind = style < 0.01;
  const common = randomFleet(MELEE_RULES, choose);
  const melees = choose() < 0.1 ? 2 : 1;
  return Array.from({ length: size }, () => ({
    layout: style < 0.06 ? undefined : common,
    peeks: isBlind ? 0 : pick([0.8, 1, 1], choose),
    thinkMs: choose() < 0.002 ? 25_000 : pick([0, 0, 40], choose),
    melees,
  }));
}

function twistsFor(choose: Random): string[] {
  const [brief, grave] = [Object.keys(BRIEF_TWISTS), Object.keys(GRAVE_TWISTS)];
  const going = () => pick(['leaving', 'leaving', 'death'], choose);
  const plans = [
    [],
    [pick(brief, choose)],
    [going()],
    [going(), going()],
    [pick(grave, choose)],
    [pick(grave, choose), going()],
  ];
  return pick(plans, choose);
}

/** Nobody is playing or on their way back, and nobody sees enough others who want to play. */
function isOver({ clock, devices, troubleUntil }: Stage, habits: Habits[]): boolean {
  const running = devices.filter(({ isOff }) => !isOff);
  if (clock.now() <= troubleUntil) return false;
  if (running.some(({ player }) => !player || player.state?.matches('Playing'))) return false;
  const keen = running.filter((device) => wantsAnother(device, habits[devices.indexOf(device)]));
  const seenBy = ({ player }: MeleeDevice) =>
    player.peers
      .members()
      .filter(({ key, presence }) => presence === 'here' && keen.some((one) => one.key === key));
  return keen.every((device) => seenBy(device).length < MIN_PLAYERS);
}

/** Plays one seeded lobby's melees through faults, checks them, and adds what happened to the tally. */
function simulateLobby(seed: number, tally: Tally) {
  const choose = seededRandom('melee plan', seed);
  const count = counter(tally);
  const size = pick([3, 3, 3, 4, 4, 5, 6], choose);
  const stage: Stage = {
    ...simulatedLobby(size, seed),
    excused: new Set(),
    sides: [],
    troubleUntil: 0,
  };
  const { clock, mesh, devices } = stage;
  const habits = habitsFor(size, choose);
  const twists = twistsFor(choose);
  const shapeName = pick(['all linked', 'all linked', 'some pairs apart', 'chain'], choose);
  shape(stage, shapeName);

  // The promise about a brief absence is made for one fault at a time.
  const isLone = twists[0] in BRIEF_TWISTS;
  mesh.weather = {
    drop: isLone ? 0 : pick([0, 0.001, 0.005], choose),
    duplicate: pick([0, 0.05], choose),
    maxDelay: pick([0, 30, 300], choose),
  };
  const crashChance = isLone ? 0 : pick([0, 0.0002, 0.001], choose);
  for (const [index, device] of devices.entries()) {
    seatPerson(stage, device, habits[index]);
    device.crashChance = crashChance;
    device.boot();
  }

  const hasBegun = () => devices.some(({ history }) => history.latest);
  const startedAt = clock.now();
  // A twist can leave too few to begin: by taking someone away, or by outlasting a joiner's patience.
  const hasLostSomeone = () =>
    stage.excused.size > 0 || (stage.troubleUntil > 0 && devices.some(({ isOff }) => isOff));
  const over = () =>
    (hasBegun() || (hasLostSomeone() && clock.now() > startedAt + 20_000)) && isOver(stage, habits);
  const steps = () => devices.reduce((sum, { steps }) => sum + steps, 0);
  for (const twist of twists) {
    const moment = steps() + choose() ** (twist === twists[0] ? 1 : 3) * 45 * size ** 2;
    clock.runUntil(() => steps() >= moment || over(), HOUR_MS);
    const device = pick(
      devices.filter(({ player }) => player),
      choose,
    );
    const { state } = device.player;
    count(`twist: ${twist}`);
    if (twist === 'leaving' || twist === 'death') {
      count(`went in: ${state ? stateOf(state) : 'joining'}`);
      count('the opener went', Number(device === devices[0]));
    }
    (BRIEF_TWISTS[twist] ?? GRAVE_TWISTS[twist])(stage, device);
  }
  assert(clock.runUntil(over, HOUR_MS), 'a melee never ended, or never began');
  count('lobbies left with too few to begin', Number(!hasBegun()));

  mesh.weather = CALM;
  for (const device of devices) device.crashChance = 0;
  for (const device of devices) if (device.isOff || seed % 16 === 0) device.replay();
  checkSafety(stage);
  for (const group of groupsOf(stage)) checkTogether(group);

  const parts = devices.flatMap(({ history }) => [...history.parts.values()]);
  for (const { terms, play } of new Map(parts.map((part) => [part.id, part])).values()) {
    count('melees');
    count(`players: ${String(terms.players.length)}`);
    count(`shape: ${shapeName}`);
    count('second melees', Number(terms.number > 1));
    count('aimed blind', Number(habits[0].peeks === 0));
    count('volleys', play.battle.volleys.length);
  }
  for (const { play } of parts) {
    count(`ended: ${play.ending?.why ?? play.ending?.result ?? 'gone'}`);
    for (const { out } of play.battle.boards) if (out) count(`seen put out: ${out.why}`);
  }
  for (const { counts } of [...mesh.links, ...devices, ...devices.map(({ disk }) => disk)]) {
    for (const [name, amount] of Object.entries(counts)) count(name, amount);
  }
}

export const simulateMelees = seeded(simulateLobby);
