import type { Cell } from '../../../src/game/cell';
import type { Layout } from '../../../src/game/fleet';
import type { Play } from '../../../src/machine/melee/play';
import type { MeleeAct, MeleeActOf } from '../../../src/machine/protocol/melee-act';
import { meleeId } from '../../../src/machine/protocol/melee-ids';
import type { MeleeTerms } from '../../../src/machine/protocol/melee-message';

export type Settling = MeleeActOf<'complete' | 'go-on'>;

/** What one player really did in one melee, as their own disk tells it. */
export interface Part {
  readonly id: string;
  readonly terms: MeleeTerms;
  readonly me: number;
  readonly layout: Layout;
  /** One for each volley. */
  readonly picks: { cell: Cell; salt: string }[];
  /** Each as its round and the players that it names. */
  readonly votes: Set<string>;
  /** How each round was settled. */
  readonly rounds: Settling[];
  /** What the app last made of it all. */
  play?: Play;
}

/** Follows the acts that reach one member's disk. */
export class History {
  /** By the melee's id, oldest first. */
  readonly parts = new Map<string, Part>();
  latest: Part | undefined;
  left = false;
  private layout: Layout = [];

  add(act: MeleeAct, key: string) {
    const { latest, layout } = this;
    if (act.type === 'arrange') this.layout = act.layout;
    if (act.type === 'leave') this.left = true;
    if (act.type === 'pick') latest.picks.push(act);
    if (act.type === 'vote') latest.votes.add(`${latest.rounds.length + 1}: ${act.out.join()}`);
    if (act.type === 'complete' || act.type === 'go-on') latest.rounds.push(act);
    if (act.type !== 'begin') return;
    const { terms } = act;
    const [id, me] = [meleeId(terms), terms.players.findIndex((player) => player.key === key)];
    this.latest = { id, terms, me, layout, picks: [], votes: new Set(), rounds: [] };
    this.parts.set(id, this.latest);
  }
}

export const putOutBy = (round: Settling): number[] =>
  round.type === 'go-on' ? round.without.map(({ player }) => player) : [];
