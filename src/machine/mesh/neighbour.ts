import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hex } from '../../game/commitment';
import type { Connection } from '../protocol/frame';
import type { RoundMessage } from '../protocol/melee-message';
import type { Have, Presence, SignedLine } from '../protocol/mesh-frame';
import type { Clock } from '../runtime/environment';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS } from './limits';

/** Splits a list into what fits in one frame. Anything is longer as JSON than it is on the wire. */
function batches<Item>(items: readonly Item[]): (readonly Item[])[] {
  if (items.length <= 1) return items.length === 0 ? [] : [items];
  const all: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = utf8ToBytes(JSON.stringify(item)).length;
    if (bytes > room) {
      all.push([]);
      room = MESH_LIMITS.batchBytes;
    }
    all.at(-1)?.push(item);
    room -= bytes;
  }
  return all;
}

/** Another member, for as long as one connection to it lasts. */
export class Neighbour {
  readonly linkedAt: number;
  readonly asks: TokenBucket;
  readonly waste: TokenBucket;
  /** The number of our latest ask that it has answered. */
  answered = 0;
  /** The numbers of our first ask about the current melee, and of our first after leaving. */
  meleeAsk = 1;
  leavingAsk = 1;
  private asked = 0;

  constructor(
    readonly key: Hex,
    readonly connection: Connection,
    clock: Clock,
  ) {
    this.linkedAt = clock.now();
    this.asks = bucketFor(MESH_LIMITS.asksByLink, clock);
    this.waste = bucketFor(MESH_LIMITS.wasteByLink, clock);
  }

  sendRounds(all: readonly RoundMessage[]): void {
    for (const messages of batches(all)) this.connection.send({ type: 'rounds', messages });
  }

  sendPresences(all: readonly Presence[]): void {
    for (const presences of batches(all)) this.connection.send({ type: 'presences', presences });
  }

  sendLines(all: readonly SignedLine[]): void {
    for (const lines of batches(all)) this.connection.send({ type: 'lines', lines });
  }

  /** Gives the ask's number. */
  ask(held: Pick<Have, 'holding' | 'presences' | 'lines'>): number {
    this.connection.send({ type: 'have', ask: ++this.asked, answer: 0, ...held });
    return this.asked;
  }

  endAnswer(answer: number): void {
    this.connection.send({ type: 'have', ask: 0, answer, presences: [], lines: [] });
  }
}
