import { audit } from './audit';
import type { SealedFleet } from './check-answer';
import { CELL_COUNT } from './cell';
import { describeCheat, type Cheat } from './cheat';
import type { Answer, Commitment, Hex, Reveal } from './commitment';
import { RULES, fleetSize } from './rules';
import { sentence, type Sentence } from './sentence';
import type { ShotResult } from './shots';

/** Takes the place of the rules' name in a greeting and in a lobby. */
export const RACE = 'race';
export const RACE_RULES = RULES.classic;
export const MAX_RACERS = 8;

/** At the most, only a racer who fires at all the water is out. */
export const MISSES = { least: 1, usual: 40, most: CELL_COUNT - fleetSize(RACE_RULES) } as const;
export const RELOAD_MS = { least: 20, usual: 1000, most: 60_000 } as const;

/** How long a server keeps a race with nobody in it, for a racer who dropped or for its first. */
export const EMPTY_RACE_MS = 60_000;

export interface RaceTerms {
  readonly misses: number;
  readonly reloadMs: number;
}

/** All that rivals learn of a racer's shots. It has no place for a cell. */
export interface Progress {
  readonly shots: number;
  readonly hits: number;
  readonly sunk: number;
  readonly missesLeft: number;
}

export function progressOf(shots: readonly { result: ShotResult }[], allowed: number): Progress {
  const count = (result: ShotResult): number => shots.filter((s) => s.result === result).length;
  const misses = count('miss');
  return {
    shots: shots.length,
    hits: shots.length - misses,
    sunk: count('sunk'),
    missesLeft: Math.max(0, allowed - misses),
  };
}

export const hasSunkAll = ({ sunk }: Pick<Progress, 'sunk'>): boolean =>
  sunk === RACE_RULES.ships.length;
export const isOut = ({ missesLeft }: Progress): boolean => missesLeft === 0;

/** What a round adds to the total of someone who was in it. */
export const pointsFor = (won: boolean): number => (won ? 1 : -1);

/** How far someone else had got when a round ended. */
export interface Rival extends Omit<Progress, 'missesLeft'> {
  readonly name: string;
}

/** Binds a commitment to one round of one race. `race` is the referee's nonce. */
export function raceContext(race: Hex, round: number): string {
  return `referee/${RACE}/${race}/${String(round)}`;
}

export function sealedRound(race: Hex, round: number, commitment: Commitment): SealedFleet {
  return { rules: RACE_RULES, context: raceContext(race, round), commitment };
}

/** One round, as far as one racer has been told of it. */
export interface RoundSeen {
  readonly number: number;
  readonly misses: number;
  readonly sealed: SealedFleet;
  readonly answers: readonly Answer[];
  readonly finish?: { readonly winner: 'me' | 'rival' | 'nobody'; readonly reveal: Reveal };
}

export interface RaceLie {
  readonly kind: Cheat['kind'] | 'false-winner';
  readonly shot?: Cheat['shot'];
  readonly text: Sentence;
}

export interface RoundOutcome {
  readonly result: 'win' | 'lose' | 'none';
  /** `out` is a round that nobody won, and `left` one that the referee did not finish. */
  readonly reason: 'sunk' | 'out' | 'cheated' | 'left';
  readonly verdict: 'verified' | 'cheated' | 'unverified';
  readonly cheat?: RaceLie;
}

function lieIn({ sealed, answers, finish }: RoundSeen, won: boolean): RaceLie | undefined {
  const cheat = audit(sealed, answers, finish?.reveal);
  if (cheat) return { ...cheat, text: describeCheat(cheat) };
  if (!finish || (finish.winner === 'me') === won) return undefined;
  return { kind: 'false-winner', text: sentence('cheat.false-winner') };
}

/** How a round ended for one racer, by their own answers. Nothing while it may still go either way. */
export function judgeRound(round: RoundSeen, abandoned: boolean): RoundOutcome | undefined {
  const won = hasSunkAll(progressOf(round.answers, round.misses));
  const cheat = lieIn(round, won);
  if (cheat) return { result: 'none', reason: 'cheated', verdict: 'cheated', cheat };

  const { finish } = round;
  const verdict = finish ? 'verified' : 'unverified';
  if (won) return { result: 'win', reason: 'sunk', verdict };
  if (finish)
    return { result: 'lose', reason: finish.winner === 'rival' ? 'sunk' : 'out', verdict };
  return abandoned ? { result: 'none', reason: 'left', verdict } : undefined;
}
