import type { PastGame } from '../../game/computer/memory';
import { checkFleet } from '../../game/fleet';
import type { Outcome } from '../../game/outcome';
import { answersTo, type Transcript } from '../../game/transcript';
import type { Seat } from '../../game/turn';

interface Played {
  readonly transcript: Transcript;
  readonly outcome?: Outcome;
}

/** What a seat showed its opponent in a match. Only one that is over and verified teaches anything. */
export function pastGameOf({ transcript, outcome }: Played, seat: Seat): PastGame | undefined {
  const { reveal } = transcript[seat];
  if (outcome?.verdict !== 'verified' || !reveal) return undefined;
  const fleet = checkFleet(transcript.rules, reveal.ships);
  const shots = answersTo(transcript, seat).map(({ cell }) => cell);
  return fleet.ok ? { fleet: fleet.value, shots } : undefined;
}
