import assert from 'node:assert/strict';
import { playersAfloat } from '../../../src/game/melee/battle';
import type { RoundMessage } from '../../../src/machine/protocol/melee-message';
import type { History } from './history';

/** Checks each message as its author first sends it, against the author's disk and the wire so far. */
export class Wiretap {
  private readonly signatures = new Set<string>();
  private readonly slots = new Set<string>();
  /** For each player of each melee, the commitments to picks that have been sent. */
  private readonly committed = new Map<string, Set<string>>();

  check(message: RoundMessage, history: History) {
    const { melee, author, round, players, body, signature } = message;
    // Nobody can pass a message on before its author has sent it.
    if (this.signatures.has(signature)) return;
    this.overhear(message);
    const part = history.parts.get(melee);
    assert.equal(part?.me, author, 'sent before the melee was stored');

    const kind = body.type === 'vote' ? body.out.length : body.type === 'quit' ? 'quit' : 'move';
    const slot = `${melee} ${author} ${round} ${kind}`;
    assert(!this.slots.has(slot), 'an honest player said two things');
    this.slots.add(slot);

    assert(round <= part.rounds.length + 1, 'sent before the round was stored');
    if (body.type === 'quit') assert(history.left, 'sent before leaving was stored');
    if (body.type === 'vote') {
      assert(part.votes.has(`${round}: ${body.out.join()}`), 'sent before the vote was stored');
    }
    if (body.type === 'pick') {
      const { size } = this.commitmentsOf(melee, author);
      assert(size <= part.picks.length, 'sent before the pick was stored');
    }
    if (body.type === 'open') {
      const volley = 1 + part.picks.findIndex(({ salt }) => salt === body.salt);
      assert(volley > 0, 'opened a pick that was not stored');
      for (const player of playersAfloat(part.play.battle).filter((i) => players.includes(i))) {
        assert(this.commitmentsOf(melee, player).size >= volley, 'opened before all had committed');
      }
    }
  }

  /** Takes note of a message without checking it. */
  overhear({ melee, author, body, signature }: RoundMessage) {
    this.signatures.add(signature);
    if (body.type === 'pick') this.commitmentsOf(melee, author).add(body.commitment);
  }

  private commitmentsOf(melee: string, player: number) {
    const key = `${melee} ${player}`;
    if (!this.committed.has(key)) this.committed.set(key, new Set());
    return this.committed.get(key);
  }
}
