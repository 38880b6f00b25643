import { sentence, type Sentence } from '../../game/sentence';
import { toText } from './language';

export type Game = 'match' | 'race' | 'melee';

/** The whole game, in four steps. */
export const howToPlay = (game: Game, worded = (step: Sentence) => step): string[] =>
  [
    sentence(`how-to-play.${game}.hide`),
    sentence(`how-to-play.${game}.fire`),
    sentence('how-to-play.sink'),
    sentence(`how-to-play.${game}.win`),
  ].map((step) => toText(worded(step)));
