import type { Cell } from '../../game/cell';
import type { Answer, Hex, Reveal } from '../../game/commitment';
import type { Fleet } from '../../game/fleet';
import {
  newBattle,
  playersIn,
  withBoards,
  type Battle,
  type Pick,
  type PlayerIndex,
} from '../../game/melee/battle';
import { winnersOf } from '../../game/melee/standings';
import { finishVolley } from '../../game/melee/volley';
import type { MeleeEndingView } from '../api/melee-view';
import type { MeleeActOf } from '../protocol/melee-act';
import { meleeId } from '../protocol/melee-ids';
import type { MeleeTerms, RoundMessage } from '../protocol/melee-message';

/** One player's part in one melee. */
export interface Play {
  readonly terms: MeleeTerms;
  readonly me: PlayerIndex;
  readonly fleet: Fleet;
  readonly secret: Reveal;
  readonly battle: Battle;
  /** Counted from 1. Each round but the last takes one message from every player who is in. */
  readonly round: number;
  readonly startedAt: number;
  /** The moves of the last round that was completed, by those who are still in. */
  readonly completed: readonly RoundMessage[];
  /** What settled that round and those since. A slower player may still need them. */
  readonly kept: readonly RoundMessage[];
  /** Ours in this round. Each holds the one before. */
  readonly votes: readonly (readonly PlayerIndex[])[];
  readonly pick?: { readonly cell: Cell; readonly salt: Hex };
  readonly ending?: MeleeEndingView;
  /** It ended where this app could not be sure of what it had sent, so it signs nothing more. */
  readonly gaveUp?: boolean;
  readonly recorded?: boolean;
}

/** What the players owe in a round. */
export type Step = 'fleet' | 'pick' | 'open' | 'answers' | 'reveal' | 'done';

export interface Round extends Play {
  readonly step: Step;
}

export function newPlay(
  { terms, at }: MeleeActOf<'begin'>,
  own: { key: Hex; fleet: Fleet; secret: Reveal },
): Play {
  const { fleet, secret } = own;
  const me = terms.players.findIndex(({ key }) => key === own.key);
  const battle = newBattle(meleeId(terms), terms.players.length);
  const round = { round: 1, startedAt: at, completed: [], kept: [], votes: [] };
  return { terms, me, fleet, secret, battle, ...round };
}

export const latestVote = ({ votes }: Play): readonly PlayerIndex[] => votes.at(-1) ?? [];

export const isWithin = (some: readonly PlayerIndex[], all: readonly PlayerIndex[]): boolean =>
  some.every((player) => all.includes(player));

export const rivalsOf = ({ battle, me }: Play): PlayerIndex[] =>
  playersIn(battle).filter((player) => player !== me);

/** While a volley is being answered: the picks of those who are still in. */
export function openedPicks({ completed }: Play): Pick[] {
  return completed.flatMap(({ author, body }) =>
    body.type === 'open' ? [{ player: author, cell: body.cell }] : [],
  );
}

export function isWholeRound(play: Play, moves: readonly RoundMessage[]): boolean {
  const authors = moves.filter(({ round }) => round === play.round).map(({ author }) => author);
  return authors.length === moves.length && authors.join() === playersIn(play.battle).join();
}

export function nextRound(play: Play, { moves, at }: MeleeActOf<'complete'>): Play {
  return {
    ...play,
    round: play.round + 1,
    startedAt: at,
    completed: moves,
    kept: moves,
    votes: [],
  };
}

const bodyOf = (moves: readonly RoundMessage[], player: PlayerIndex) =>
  moves.find(({ author }) => author === player)?.body;

export function takeFleets(play: Play, moves: readonly RoundMessage[]): Play {
  const battle = withBoards(play.battle, (player) => {
    const body = bodyOf(moves, player);
    return body?.type === 'fleet' ? { commitment: body.commitment } : undefined;
  });
  return { ...play, battle };
}

export function scoreVolley(play: Play, moves: readonly RoundMessage[]): Play {
  const answersOf = (player: PlayerIndex): readonly Answer[] => {
    const body = bodyOf(moves, player);
    return body?.type === 'answers' ? body.answers : [];
  };
  const battle = finishVolley(play.battle, openedPicks(play), answersOf);
  return { ...play, battle, pick: undefined };
}

export function takeReveals(play: Play, moves: readonly RoundMessage[]): Play {
  const battle = withBoards(play.battle, (player) => {
    const body = bodyOf(moves, player);
    return body?.type === 'reveal' ? { reveal: body.reveal } : undefined;
  });
  const winners = winnersOf(battle);
  const result = winners.includes(play.me) ? 'win' : 'lose';
  return { ...play, battle, ending: { result, winners } };
}

/** The same step is played again, in a new round, without the players who are now out. */
export function goOn(play: Play, act: MeleeActOf<'go-on'>): Play {
  const { without, leftBehind, messages, at } = act;
  const battle = withBoards(play.battle, (index) => {
    const out = without.find(({ player }) => player === index)?.out;
    return out && { out };
  });
  const players = playersIn(battle);
  // Whoever unplugs finds everyone else silent, so silence that leaves one player is no win.
  const isCutOff = players.length === 1 && without.some(({ out }) => out.why === 'silent');
  return {
    ...play,
    battle,
    round: play.round + 1,
    startedAt: at,
    completed: play.completed.filter(({ author }) => players.includes(author)),
    kept: [...play.kept, ...messages],
    votes: [],
    ...(isCutOff && { ending: { result: 'none', why: leftBehind ? 'left-behind' : 'alone' } }),
  };
}
