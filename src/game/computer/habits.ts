import type { Rules } from '../rules';
import { sum } from '../vector';
import { Belief } from './belief';
import { FavouriteWaters } from './favourite-waters';
import { knownStyles, styleHabits, type KnownStyle } from './known-styles';
import type { PastGame } from './memory';
import { Mirrors, Repeats } from './repeats';
import type { Guess, Habit } from './style';
import { Wrecks } from './wrecks';

/** From one game to the next, an opponent keeps their habit, goes back to one, or takes up any. */
const KEEP = 0.88;
const GO_BACK = 0.11;
const TAKE_UP = 1 - KEEP - GO_BACK;

/** Every style makes each shot slower, so only the likeliest are taken into a game. */
const MOST_GUESSES = 8;
const LEAST_SHARE = 0.02;

/** What the expert knows of a kind of fleet before it has met anyone. */
interface Knowledge {
  readonly known: readonly KnownStyle[];
  readonly habits: readonly Habit[];
  readonly firstBelief: Belief;
}

const knowledgeByFleet = new WeakMap<Rules['ships'], Knowledge>();

function firstBeliefOf(rules: Rules, known: readonly KnownStyle[]): Belief {
  const guesses = known.map(({ style, atFirst }) => ({ style, share: atFirst }));
  return new Belief(
    guesses.filter(({ share }) => share > 0),
    new Wrecks(rules),
  );
}

function knowledgeFor(rules: Rules): Knowledge {
  let knowledge = knowledgeByFleet.get(rules.ships);
  if (knowledge) return knowledge;
  const known = knownStyles(rules);
  const styles = known.map(({ style }) => style);
  knowledge = {
    known,
    habits: styleHabits(rules, styles),
    firstBelief: firstBeliefOf(rules, known),
  };
  knowledgeByFleet.set(rules.ships, knowledge);
  return knowledge;
}

/** By Bayes' rule after each fleet, allowing for a change of habit before the next. */
function guessesAfter(rules: Rules, past: readonly PastGame[]): Guess[] {
  const { known, habits } = knowledgeFor(rules);
  const tracked = [
    ...habits.map((habit, index) => ({ habit, usual: known[index]?.asHabit ?? 0 })),
    { habit: new FavouriteWaters(rules), usual: 0.15 },
    { habit: new Repeats(), usual: 0.12 },
    { habit: new Mirrors(), usual: 0.03 },
  ].map(({ habit, usual }) => ({ habit, usual, share: usual, earlier: 0 }));

  past.forEach(({ fleet }, game) => {
    for (const one of tracked) {
      one.share *= one.habit.evidence(fleet);
      one.habit.see(fleet);
    }
    const total = sum(tracked.map(({ share }) => share));
    for (const one of tracked) {
      const now = one.share / total;
      one.earlier += (now - one.earlier) / (game + 1);
      one.share = KEEP * now + GO_BACK * one.earlier + TAKE_UP * one.usual;
    }
  });

  return tracked
    .filter(({ share }) => share >= LEAST_SHARE)
    .flatMap(({ habit, share }) =>
      habit.guesses().map((guess) => ({ style: guess.style, share: guess.share * share })),
    );
}

/** What the expert expects of an opponent's next fleet, after these games with the same ships. */
export function beliefAfter(rules: Rules, past: readonly PastGame[]): Belief {
  const { known, firstBelief } = knowledgeFor(rules);
  if (past.length === 0) return firstBelief;
  const [chance] = known;
  const guesses = guessesAfter(rules, past)
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_GUESSES);
  // However settled a habit seems, the answers must be able to show that it has been dropped.
  if (chance && !guesses.some(({ style }) => style === chance.style)) {
    guesses.push({ style: chance.style, share: 2 * LEAST_SHARE });
  }
  return new Belief(guesses, new Wrecks(rules));
}
