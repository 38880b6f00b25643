import type { Layout } from '../../../src/game/fleet';
import { isAfloat } from '../../../src/game/melee/battle';
import { openCells } from '../../../src/game/melee/volley';
import { pick } from '../../../src/game/random';
import { stateOf } from '../../../src/machine/melee/chart';
import type { MeleeSession } from '../../../src/machine/melee/mode';
import type { MeleeMove } from '../../../src/machine/melee/moves';
import type { Play } from '../../../src/machine/melee/play';
import type { Clock } from '../../../src/machine/runtime/environment';
import { attachBot, placeAndReady, type BotPlan } from '../../../src/machine/session/bot-driver';
import type { MeleeDevice } from './device';
import type { SimulatedLobby } from './lobby';
import { shipCells } from './score';

/** How long someone waits for a friend who has not turned up, before pressing Ready. */
const PATIENCE_MS = 15_000;

export interface Habits {
  /** Without one, it keeps the random fleet that it is given. */
  readonly layout?: Layout;
  /** The share of its picks for which it looks at the others' fleets. The rest are blind. */
  readonly peeks: number;
  readonly thinkMs: number;
  readonly melees: number;
}

/** One of the cells with the most hits. Each player takes a different one, so that fleets sink fast. */
function peek({ partsOf }: SimulatedLobby, { battle, terms, me }: Play): number | undefined {
  const hits = new Map<number, number>();
  for (const [player, part] of partsOf({ id: battle.id, terms }).entries()) {
    const board = battle.boards[player];
    if (player === me || !isAfloat(board)) continue;
    for (const cell of shipCells(part)) {
      if (board.answers.every((answer) => answer.cell !== cell)) {
        hits.set(cell, (hits.get(cell) ?? 0) + 1);
      }
    }
  }
  const most = Math.max(...hits.values());
  const best = [...hits.keys()].filter((cell) => hits.get(cell) === most).sort((a, b) => a - b);
  return best[Math.floor((me * best.length) / terms.players.length)];
}

export const wantsAnother = ({ history }: MeleeDevice, { melees }: Habits) =>
  !history.left && history.parts.size < melees;

/** Has someone with these habits play at a device, whenever its app is running. */
export function seatPerson(lobby: SimulatedLobby, device: MeleeDevice, habits: Habits) {
  const { random, devices } = lobby;
  const readyBy = lobby.clock.now() + PATIENCE_MS;

  function aim(play: Play): MeleeMove[] {
    const sure = random() < habits.peeks ? peek(lobby, play) : undefined;
    return [{ type: 'fire', cell: sure ?? pick(openCells(play.battle, play.me), random) }];
  }

  function decide({ state, peers }: MeleeSession): BotPlan<MeleeMove> | undefined {
    if (!state || state.context.left) return undefined;
    const { play, fleet } = state.context;
    switch (stateOf(state)) {
      case 'Aiming':
        return { pauseMs: habits.thinkMs, moves: () => aim(play) };
      case 'Setup': {
        const isWaiting = peers.members().length < devices.length && lobby.clock.now() < readyBy;
        if (isWaiting || !fleet) return undefined;
        return { pauseMs: 0, moves: () => placeAndReady(fleet, habits.layout ?? fleet) };
      }
      case 'Over':
        if (!wantsAnother(device, habits)) return undefined;
        return { pauseMs: habits.thinkMs, moves: () => [{ type: 'rematch' }] };
      default:
        return undefined;
    }
  }

  device.person = (player: MeleeSession, clock: Clock) => {
    attachBot(player, clock, () => decide(player));
    // Someone whose first contact failed tries again, for a while.
    player.subscribe(() => {
      if (device.player !== player || player.state || !player.linkState.closed) return;
      if (clock.now() < readyBy) device.crash();
      else device.die();
    });
  };
}
