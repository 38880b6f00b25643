import { audit } from './audit';
import type { Cheat } from './cheat';
import { answersTo, sealedFleetOf, turnOf, type Transcript } from './transcript';
import { SEATS, otherSeat, sunkSeat, type Seat } from './turn';

export type Reason = 'cheated' | 'sunk' | 'resigned' | 'left';
export type Verdict = 'verified' | 'cheated' | 'unverified';

/** How a match ended, as one seat records it. */
export interface Outcome {
  readonly result: 'win' | 'lose' | 'none';
  readonly reason: Reason;
  /** `verified` once both fleets are revealed and have passed the audit. */
  readonly verdict: Verdict;
  /** Whether the result is scored. An unproven win is not, nor is the other side's claim. */
  readonly counts: boolean;
  readonly cheat?: Cheat & { readonly by: Seat };
  /** Why a claim gave no result: this side made it after a long absence of its own. */
  readonly absent?: 'me' | 'opponent';
}

function cheatsIn(transcript: Transcript): (Cheat & { by: Seat })[] {
  return SEATS.flatMap((by) => {
    const sealed = sealedFleetOf(transcript, by);
    const answers = answersTo(transcript, otherSeat(by));
    const cheat = sealed && audit(sealed, answers, transcript[by].reveal);
    return cheat ? [{ ...cheat, by }] : [];
  });
}

/** A claim by a side that had been absent yields to one by a side that had stayed. */
function claimersIn(transcript: Transcript): Seat[] {
  const claimers = SEATS.filter((s) => transcript[s].claimed);
  const stayed = claimers.filter((s) => !transcript[s].absent);
  return stayed.length > 0 ? stayed : claimers;
}

/**
 * The result as a pure function of both sides' messages, whatever order they arrived in.
 * It is undefined while the match goes on.
 */
export function outcomeOf(transcript: Transcript, seat: Seat): Outcome | undefined {
  const cheats = cheatsIn(transcript);
  const sunk = sunkSeat(turnOf(transcript));
  const ranked: [Reason, Seat[]][] = [
    ['cheated', cheats.map(({ by }) => by)],
    ['sunk', sunk ? [sunk] : []],
    ['resigned', SEATS.filter((s) => transcript[s].resigned)],
    ['left', claimersIn(transcript).map(otherSeat)],
  ];
  const ending = ranked.find(([, losers]) => losers.length > 0);
  if (!ending) return undefined;

  const [reason, [loser, secondLoser]] = ending;
  const [cheat] = cheats;
  const revealed = SEATS.every((s) => transcript[s].reveal);
  const findings = cheat
    ? ({ reason, verdict: 'cheated', cheat } as const)
    : ({ reason, verdict: revealed ? 'verified' : 'unverified' } as const);

  // Otherwise a player could wait for the other to walk out, and only then commit and win.
  const walkedOut = transcript.exchanges.length === 0 && SEATS.some((s) => transcript[s].early);
  const begun = SEATS.every((s) => transcript[s].commitment) && !walkedOut;
  const noResult = { result: 'none', counts: false, ...findings } as const;
  if (!loser || !begun) return noResult;
  if (reason === 'left' && transcript[otherSeat(loser)].absent) {
    return { ...noResult, absent: transcript[seat].claimed ? 'me' : 'opponent' };
  }
  if (secondLoser) return noResult;

  const won = loser !== seat;
  const proven = transcript[otherSeat(loser)].reveal !== undefined;
  const counts = proven && (won || reason !== 'left');
  return { result: won ? 'win' : 'lose', counts, ...findings };
}
