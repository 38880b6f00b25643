import type { Cell } from '../../../game/cell';
import type { Fleet } from '../../../game/fleet';
import { MELEE_RULES } from '../../../game/melee/battle';
import type { Rules } from '../../../game/rules';
import type { Waters } from '../../../game/shots';
import type { MeleePlayer } from '../../../machine/melee/bot';
import type { AsyncStrategy } from '../../../machine/session/bot-driver';
import { nodeEnvironment } from '../../system/environment';
import { Conversation, type ConversationOptions } from './conversation';
import { USUAL_TIMEOUT_MS, type PlayerOptions } from './flags';
import { readCell, readFleet, readJson, requests, type Board, type GameEnd } from './protocol';

/** Someone's program, as a strategy. Every move that it returns is legal. */
export class ExternalPlayer implements AsyncStrategy, MeleePlayer {
  /** Aborted at the program's first fault. */
  readonly failed: AbortSignal;

  constructor(private readonly conversation: Conversation) {
    this.failed = conversation.failed;
  }

  hide(rules: Rules): Promise<Fleet> {
    return this.conversation.ask(requests.hide(rules), (line) => readFleet(line, rules));
  }

  aim({ rules, shots }: Waters): Promise<Cell> {
    return this.conversation.ask(requests.aim(rules, shots), (line) => readCell(line, [shots]));
  }

  /** A program that knows nothing of melees reads `shots` alone, and so hunts the first rival. */
  aimAtAll(boards: readonly Board[]): Promise<Cell> {
    const request = requests.aim(MELEE_RULES, boards[0] ?? [], boards);
    return this.conversation.ask(request, (line) => readCell(line, boards));
  }

  /** Never rejects, so nobody has to wait for it. A fault shows in whatever is asked next. */
  async tell(end: GameEnd): Promise<void> {
    await this.conversation.ask(requests.end(end), readJson).catch(() => undefined);
  }
}

const IN_THIS_PROCESS: Pick<ConversationOptions, 'clock' | 'log'> = {
  clock: nodeEnvironment.clock,
  log: (text, done) => process.stderr.write(text, done),
};

/**
 * Runs the program that `--player` names, if any, for as long as `play` takes, and throws its fault.
 * It has to answer once before `play` begins, so that a mistyped command forfeits no game.
 */
export async function withPlayer<Value>(
  { player: command, playerTimeout: timeoutMs = USUAL_TIMEOUT_MS }: PlayerOptions,
  play: (player?: ExternalPlayer) => Promise<Value>,
  surroundings = IN_THIS_PROCESS,
): Promise<Value> {
  if (command === undefined) return play();
  const conversation = new Conversation({ command, timeoutMs, ...surroundings });
  try {
    await conversation.ask(requests.start(), readJson);
    return await play(new ExternalPlayer(conversation));
  } finally {
    await conversation.close();
  }
}
