import { formatCell, type Cell } from './cell';
import { sentence, type Sentence } from './sentence';

export const ANSWER_CHEATS = [
  'false-miss',
  'false-hit',
  'bad-proof',
  'moved-ship',
  'false-sinking',
  'withheld-sinking',
  'too-many-hits',
  'too-many-misses',
  'illegal-fleet',
] as const;

export const REVEAL_CHEATS = ['moved-ship', 'illegal-fleet', 'hidden-change'] as const;

export type AnswerCheat = (typeof ANSWER_CHEATS)[number];
type RevealCheat = (typeof REVEAL_CHEATS)[number];

/** The closed list of exact checks. Nothing else ever gives the verdict `cheated`. */
export type Cheat =
  | {
      readonly kind: AnswerCheat;
      /** The shot whose answer was the lie, counted from 1 among the shots at the cheat's fleet. */
      readonly shot: { readonly number: number; readonly cell: Cell };
    }
  | { readonly kind: RevealCheat; readonly shot?: undefined };

export function describeCheat({ kind, shot }: Cheat): Sentence {
  return shot
    ? sentence(`cheat.shot.${kind}`, { number: shot.number, cell: formatCell(shot.cell) })
    : sentence(`cheat.reveal.${kind}`);
}
