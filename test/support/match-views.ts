import { RULES } from '../../src/game/rules';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import type { MatchState, MatchView, Preferences, Screen, View } from '../../src/machine/api/view';

const RESULTS = { o: 'miss', x: 'hit', s: 'sunk' };

/** `log` has a letter a shot: o, x or s for a miss, a hit or a sinking, and capitals for ours. */
export function matchIn(state: MatchState, log = '', more = {}): MatchView {
  const shots = Array.from(log, (letter, cell) => ({
    cell,
    result: RESULTS[letter.toLowerCase()],
    by: letter === letter.toUpperCase() ? 'me' : 'opponent',
  }));
  return {
    kind: 'match',
    state,
    seat: 'host',
    rules: RULES.salvo,
    number: 1,
    score: { me: 0, opponent: 0 },
    opponent: { name: 'Grace', computer: false, ready: true },
    shots,
    shotsLeft: 1,
    link: { status: 'connected' },
    ...more,
  };
}

export function viewOf(screen: Screen, change: Partial<Preferences> = {}): View {
  const preferences = { ...DEFAULT_PREFERENCES, ...change };
  return { name: 'Ada', preferences, savedFleets: [], closing: false, screen };
}
