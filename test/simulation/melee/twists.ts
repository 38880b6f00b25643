import { pick, type Random } from '../../../src/game/random';
import type { MeleeDevice } from './device';
import { addressOf } from './network';
import type { SimulatedLobby } from './lobby';

/** A run under way. A twist says whom it has given cause to lose touch with whom. */
export interface Stage extends SimulatedLobby {
  /** Those whom the others may go on without. */
  readonly excused: Set<MeleeDevice>;
  /** One side of each split that may have lasted past a deadline. */
  readonly sides: number[][];
  /** Until when some device or link is out of action, and will be back. */
  troubleUntil: number;
}

const BRIEF_MS = [2000, 12_000, 25_000, 29_990];
/** Most are close to a deadline, where one player may give up just as another is heard again. */
const LONG_MS = [36_000, 39_000, 40_000, 57_000, 60_000, 83_000, 100_000, 140_000];

const longTime = (random: Random) => pick(LONG_MS, random) + Math.floor(random() * 2000);

function after(stage: Stage, delayMs: number, task?: () => void) {
  stage.troubleUntil = Math.max(stage.troubleUntil, stage.clock.now() + delayMs + 1);
  if (task) stage.clock.setTimeout(task, delayMs);
}

function awayFor(stage: Stage, device: MeleeDevice, downMs: number) {
  device.crash(downMs);
  after(stage, downMs);
}

function splitFor(stage: Stage, durationMs: number): number[] {
  const { devices, random, mesh } = stage;
  const rest = [...devices.keys()];
  const size = 1 + Math.floor(random() * Math.floor(devices.length / 2));
  const side = Array.from({ length: size }, () => rest.splice(random() * rest.length, 1)[0]);
  after(stage, durationMs, mesh.separate(side, rest));
  return side;
}

function fillDiskFor(stage: Stage, { disk }: MeleeDevice, durationMs: number) {
  disk.full = true;
  after(stage, durationMs, () => (disk.full = false));
}

type Twist = (stage: Stage, device: MeleeDevice) => void;

/** Alone, none of these may put anyone out. */
export const BRIEF_TWISTS: Record<string, Twist> = {
  'brief crash': (stage, device) => awayFor(stage, device, pick(BRIEF_MS, stage.random)),
  'brief split': (stage) => splitFor(stage, pick([0, 5000, 20_000], stage.random)),
  'disk briefly full': (stage, device) => fillDiskFor(stage, device, 15_000),
};

export const GRAVE_TWISTS: Record<string, Twist> = {
  leaving(stage, device) {
    stage.excused.add(device);
    // The app hangs up once it has been heard, or has waited long enough.
    device.player.move({ type: 'leave' });
    after(stage, pick([0, 100, 1200], stage.random), () => {
      device.player?.close();
      device.die();
    });
  },
  death(stage, device) {
    stage.excused.add(device);
    device.die();
  },
  'long crash'(stage, device) {
    stage.excused.add(device);
    awayFor(stage, device, longTime(stage.random));
  },
  'closed lid'(stage, device) {
    const asleepMs = longTime(stage.random);
    stage.excused.add(device);
    device.sleep(asleepMs);
    after(stage, asleepMs);
  },
  'disk long full'(stage, device) {
    stage.excused.add(device);
    fillDiskFor(stage, device, longTime(stage.random));
  },
  'long split': (stage) => stage.sides.push(splitFor(stage, longTime(stage.random))),
};

/** Which pairs cannot connect. Each member joins by one that it can reach. */
export const SHAPES: Record<string, (a: number, b: number, random: Random) => boolean> = {
  'all linked': () => false,
  'some pairs apart': (_a, _b, random) => random() < 0.35,
  chain: () => true,
};

export function shape({ devices, mesh, random }: SimulatedLobby, name: string) {
  for (const [index, device] of devices.entries()) {
    if (index === 0) continue;
    const entrance = name === 'chain' ? index - 1 : Math.floor(random() * index);
    device.route = { address: addressOf(entrance) };
    for (let other = 0; other < index; other++) {
      const isApart = other !== entrance && SHAPES[name](index, other, random);
      if (isApart) mesh.separate([index], [other]);
    }
  }
}

/** The sets of players who had a way to each other all along, directly or through one another. */
export function groupsOf({ devices, mesh, excused, sides }: Stage): MeleeDevice[][] {
  const steady = devices.filter((device) => device.history.latest && !excused.has(device));
  const ungrouped = new Set(steady.map((device) => devices.indexOf(device)));
  const areLinked = (a: number, b: number) =>
    mesh.canConnect(a, b) && sides.every((side) => side.includes(a) === side.includes(b));
  const groups = [];
  for (const first of ungrouped) {
    const group = new Set([first]);
    for (const a of group) {
      ungrouped.delete(a);
      for (const b of ungrouped) if (areLinked(a, b)) group.add(b);
    }
    groups.push([...group].map((index) => devices[index]));
  }
  return groups;
}
