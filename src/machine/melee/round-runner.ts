import type { Hex } from '../../game/commitment';
import type { Mesh } from '../mesh/mesh';
import type { MeleeAct } from '../protocol/melee-act';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage, UnsignedMessage } from '../protocol/melee-message';
import type { Environment } from '../runtime/environment';
import { nextVote, settle } from './agreement';
import { OWED_WITHIN_MS, type Deadlines } from './deadlines';
import { ownMessages } from './own-messages';
import { rivalsOf, type Round } from './play';
import { Pool } from './pool';
import { tallyOf, type Tally } from './tally';

/** After one neighbour has answered a resumed app, how long it waits for the others to. */
const OTHER_ANSWERS_MS = 2000;

export interface RunnerDeps {
  readonly env: Environment;
  /** This member's secret key. */
  readonly secret: Hex;
  readonly mesh: Mesh;
  readonly deadlines: Deadlines;
}

/** Plays one melee's rounds: it gathers the messages, signs ours, and says what to journal next. */
export class RoundRunner {
  readonly pool: Pool;
  private own: readonly UnsignedMessage[] = [];
  private latestTally: Tally | undefined;
  private hasLostMoves = false;
  private firstAnswerAt: number | undefined;

  /**
   * An app that has resumed may have an older journal than it once had. It is `inDoubt`, and signs
   * nothing, until its neighbours have shown it what they hold in its name.
   */
  constructor(
    private readonly deps: RunnerDeps,
    public round: Round,
    public inDoubt: boolean,
  ) {
    this.pool = new Pool(round.battle.id);
    for (const message of round.kept) this.pool.add(message);
  }

  get tally(): Tally {
    return (this.latestTally ??= tallyOf(this.round, this.pool));
  }

  /** Takes up the round as the journal now has it. */
  enter(round: Round, hasLeft: boolean): void {
    this.round = round;
    this.own = ownMessages(round, hasLeft);
    this.pool.forgetBefore(round);
    this.latestTally = undefined;
  }

  /** If the message is new and its author's own, gives that author's key. */
  take(message: RoundMessage): Hex | undefined {
    const { round, pool } = this;
    const key = round.terms.players[message.author]?.key;
    const id = messageId(message);
    const isOursFromNowOn = message.author === round.me && message.round >= round.round;
    const isUnknown = isOursFromNowOn && !this.own.some((own) => messageId(own) === id);
    if (key === undefined || !(isUnknown || pool.wants(message, round))) return undefined;
    if (!this.deps.env.signatures.verify(key, id, message.signature)) return undefined;
    if (isUnknown) {
      this.hasLostMoves = true;
      return undefined;
    }
    pool.add(message);
    this.latestTally = undefined;
    return key;
  }

  /** Signs and sends whatever of ours has not gone yet. */
  speak(): void {
    const { env, secret, mesh } = this.deps;
    this.inDoubt &&= !this.hasHeardEnough();
    if (this.hasLostMoves || (this.inDoubt && !this.round.ending)) return;
    const signed = this.own
      .filter((message) => !this.pool.get(messageId(message)))
      .map((message) => ({
        ...message,
        signature: env.signatures.sign(secret, messageId(message)),
      }));
    if (signed.length === 0) return;
    for (const message of signed) this.pool.add(message);
    this.latestTally = undefined;
    mesh.send(signed);
  }

  /** What is to be journalled next, until `enter` shows that it has been. */
  nextAct(): MeleeAct | undefined {
    const { round, pool } = this;
    const { env, deadlines, mesh } = this.deps;
    if (round.ending) return undefined;
    if (this.hasLostMoves) return { type: 'give-up', why: 'lost-moves' };
    const deadline = deadlines.due(round);
    if (this.inDoubt) {
      const isHopeless = deadline !== undefined && deadlines.awakeMs >= OWED_WITHIN_MS;
      return isHopeless ? { type: 'give-up', why: 'alone' } : undefined;
    }

    const { tally } = this;
    const settled = settle(round, tally, pool, env.clock.now());
    if (settled) return settled;
    const out = nextVote(round, tally, deadline);
    if (deadline !== undefined) deadlines.markMet(round, deadline);
    if (!out) return undefined;
    // The evidence goes first, so that whoever counts the vote already knows the reason.
    const evidence = [...tally.gone.values(), ...tally.leaving.values()];
    if (evidence.length > 0) mesh.send(evidence.flatMap((gone) => gone.evidence));
    return { type: 'vote', out };
  }

  private hasHeardEnough(): boolean {
    const { env, mesh } = this.deps;
    const keys = rivalsOf(this.round).map((player) => this.round.terms.players[player]?.key ?? '');
    const answered = keys.filter((key) => mesh.hasAnswered(key));
    if (answered.length === keys.length) return true;
    // Those who cannot be linked to directly answer through any member who can.
    const anyone = mesh.members().some(({ key }) => mesh.hasAnswered(key));
    if (anyone) this.firstAnswerAt ??= env.clock.now();
    return env.clock.now() - (this.firstAnswerAt ?? Infinity) >= OTHER_ANSWERS_MS;
  }
}
