import { RULES } from '../../game/rules';
import type { MatchSummary } from '../api/history-view';
import type { Achievement } from '../api/view';

const isWin = ({ result }: MatchSummary): boolean => result === 'win';

/** Only fleets of one size can be compared, and only if they were sunk without the coach. */
function isFewestShots(match: MatchSummary, wins: readonly MatchSummary[]): boolean {
  const size = ({ rules }: MatchSummary): number => RULES[rules].ships.length;
  const isUnaided = ({ reason, coached }: MatchSummary): boolean => reason === 'sunk' && !coached;
  const comparable = wins.filter((win) => isUnaided(win) && size(win) === size(match));
  const beatsAll = comparable.every(({ shots }) => match.shots < shots);
  return isUnaided(match) && comparable.length > 0 && beatsAll;
}

/** The rarest thing that a match achieved. `history` is in any order, and may hold the match itself. */
export function achievementOf(
  match: MatchSummary,
  history: readonly MatchSummary[],
): Achievement | undefined {
  if (!match.counts || !isWin(match)) return undefined;
  const earlier = history
    .filter(({ id, counts, endedAt }) => counts && id !== match.id && endedAt <= match.endedAt)
    .sort((a, b) => b.endedAt - a.endedAt);
  const wins = earlier.filter(isWin);
  const { level, shots } = match;

  if (level && !wins.some((win) => win.level === level)) return { kind: 'first-over-level', level };
  if (wins.length === 0) return { kind: 'first-win' };
  if (isFewestShots(match, wins)) return { kind: 'fewest-shots', shots };
  const lastLoss = earlier.findIndex((record) => !isWin(record));
  const streak = 1 + (lastLoss === -1 ? earlier.length : lastLoss);
  return streak > 1 ? { kind: 'streak', wins: streak } : undefined;
}
