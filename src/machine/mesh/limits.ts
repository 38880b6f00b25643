import { MAX_PLAYERS } from '../../game/melee/battle';
import { MAX_PRESENCES } from '../protocol/mesh-frame';
import type { Clock } from '../runtime/environment';
import { TokenBucket } from '../runtime/token-bucket';

interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** What the members of a melee may cost each other. mesh.proto states the same figures. */
export const MESH_LIMITS = {
  seats: MAX_PLAYERS,
  /** How many members are dialed at one time. */
  dialed: 8,
  /** Of the others. A member's own makes up the number that a Have may list. */
  presences: MAX_PRESENCES - 1,
  /** Of each member, for a neighbour who has missed them. */
  linesKept: 20,
  /** Of a melee that others are playing, what is kept of each player's messages. */
  roundsBehind: 2,
  messagesByAuthor: 24,
  /** Of what a frame carries, which leaves room for its own few bytes within 16 KiB. */
  batchBytes: 15 * 1024,

  newKeys: { perSecond: 0.5, burst: 32 },
  presencesByAuthor: { perSecond: 20, burst: 100 },
  /** Lower, so that a delay on the way cannot bunch an honest member's past the limit above. */
  ownPresences: { perSecond: 16, burst: 50 },
  linesByAuthor: { perSecond: 2, burst: 30 },
  /** In a melee that others are playing. In our own, the game bounds what it takes. */
  roundsByAuthor: { perSecond: 50, burst: 500 },
  asksByLink: { perSecond: 5, burst: 30 },
  /** Messages, presences and lines that were of no use: doubled, forged or too fast. Each message that is taken allows one more. */
  wasteByLink: { perSecond: 100, burst: 1000 },
  contactsSaved: { perSecond: 0.1, burst: 20 },
} as const;

export const MESH_TIMES = {
  /** Of two members who could each dial the other, the one with the higher key waits this long. */
  higherWaitsMs: 500,
  /** Two Hellos that are this close in time have crossed. */
  crossingMs: 1000,
  /** A neighbour that has shown no presence by then is hung up on. */
  presenceWithinMs: 5000,
  /** How often a Have is sent when no round is stalled. */
  idleAskMs: 10_000,
  seatKeptMs: 60_000,
  dialedForMs: 600_000,
} as const;

export const bucketFor = ({ perSecond, burst }: Rate, clock: Clock): TokenBucket =>
  new TokenBucket(perSecond, burst, clock);
