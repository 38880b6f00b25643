import { saltFleet } from '../../src/game/commitment';
import type { Layout } from '../../src/game/fleet';
import { MELEE_RULES, playersIn } from '../../src/game/melee/battle';
import { openCells } from '../../src/game/melee/volley';
import { shipAt } from '../../src/game/ship';
import { roundOf } from '../../src/machine/melee/chart';
import { ownMessages } from '../../src/machine/melee/own-messages';
import type { Round } from '../../src/machine/melee/play';
import { messageId } from '../../src/machine/protocol/melee-ids';
import type { RoundMessage, UnsignedMessage } from '../../src/machine/protocol/melee-message';
import { randomSalts } from '../../src/machine/runtime/environment';
import { nodeSignatures } from '../../src/main/system/signatures';
import type { MeleeDevice } from '../simulation/melee/device';
import type { SimulatedLobby } from '../simulation/melee/lobby';
import type { Wire } from '../simulation/melee/network';

const LOOK_EVERY_MS = 50;

/** What a cheat knows when it is to move. */
export interface Turn {
  readonly round: Round;
  /** What an honest player in its place would say. */
  readonly move: UnsignedMessage;
  /** The move that the first device has just made in this round. */
  readonly theirs: RoundMessage;
  /** The device that it is speaking to. */
  readonly to: number;
}

/** What to sign and send in a round, in place of the honest move. */
export type Script = (turn: Turn) => UnsignedMessage[];

/**
 * Takes over a device. Its app still joins, presses Ready and keeps the links up, but the script
 * alone speaks in the rounds. It follows the melee as the first device sees it.
 */
export class CheatingPlayer {
  /** By the device at the far end. */
  readonly wires = new Map<number, Wire>();
  private readonly secret: Round['secret'];
  private spokenIn = 0;

  constructor(
    private readonly lobby: SimulatedLobby,
    private readonly device: MeleeDevice,
    private readonly layout: Layout,
    private readonly script: Script,
  ) {
    this.secret = saltFleet(layout, randomSalts(device.player.env, MELEE_RULES));
    device.intercept = (frame, wire) => {
      if (frame.type === 'have') this.wires.set(wire.peer, wire);
      if (frame.type !== 'rounds') wire.send(frame);
    };
    this.look();
  }

  sign(message: UnsignedMessage): RoundMessage {
    const { secret } = this.device.player.seating;
    return { ...message, signature: nodeSignatures.sign(secret, messageId(message)) };
  }

  send(to: number, messages: readonly RoundMessage[]) {
    for (const message of messages) this.lobby.wiretap.overhear(message);
    this.wires.get(to)?.send({ type: 'rounds', messages });
  }

  private look() {
    const { clock, devices } = this.lobby;
    clock.setTimeout(() => this.look(), LOOK_EVERY_MS);
    const { state, live } = devices[0].player;
    const seen = roundOf(state);
    const me = seen?.terms.players.findIndex(({ key }) => key === this.device.key);
    if (!seen || seen.round === this.spokenIn || !playersIn(seen.battle).includes(me)) return;
    const theirs = live
      .lackedBy({ melee: seen.battle.id, ids: [] })
      .find(({ author, round }) => author === seen.me && round === seen.round);
    if (!theirs) return;

    this.spokenIn = seen.round;
    const round = this.ownRound(seen, me);
    const [move] = ownMessages(round, false);
    for (const to of this.wires.keys()) {
      const messages = this.script({ round, move, theirs, to }).map((one) => this.sign(one));
      this.send(to, messages);
    }
  }

  private ownRound(seen: Round, me: number): Round {
    const { layout, secret } = this;
    // It aims badly, so that its fleet is the first to sink.
    const cell = openCells(seen.battle, me).at(-1);
    const fleet = layout.map((ship, index) => shipAt(MELEE_RULES, index, ship));
    return { ...seen, me, fleet, secret, pick: { cell, salt: secret.cellSalts[0] }, votes: [] };
  }
}
