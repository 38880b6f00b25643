import type { Paragraph, Sentence } from '../../game/sentence';

/** `undecided` is for an ending that nobody is congratulated on or consoled for. */
export type Mood = 'win' | 'loss' | 'undecided';

/** How a game ended, as its result card tells it. */
export interface Story {
  readonly mood: Mood;
  /** Says whose win it is. */
  readonly headline: Sentence;
  /** It may grow as more is known: two lines are kept for it. */
  readonly story: Paragraph;
}

/** Up to this many shots behind the expert, or hits short of a win, is something to be proud of. */
export const CLOSE = 5;
