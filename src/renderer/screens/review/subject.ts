import type { Cell } from '../../../game/cell';
import type { Verdict } from '../../../game/outcome';
import type { Paragraph, Sentence } from '../../../game/sentence';
import type { PlayerShotsView, Review } from '../../../machine/api/history-view';
import type { Prompt } from '../../text/prompt';

export type Side = 'me' | 'opponent';

export const otherSide = (side: Side): Side => (side === 'me' ? 'opponent' : 'me');

/** A player whose shots can be stepped through. */
export interface Shooter {
  readonly side: Side;
  readonly shooting: PlayerShotsView;
  readonly player: Sentence;
  readonly title: Sentence;
  /** For the board that they shot at. */
  readonly board: { readonly title: string; readonly shipsLabel: string };
  /** The cell about which they were lied to. */
  readonly lie?: Cell;
}

/** What a review says of the game as a whole. */
export interface Findings {
  readonly result: Omit<Prompt, 'advice'>;
  readonly subtitle: string;
  /** That the coach was on. */
  readonly coach?: string;
  /** Missing where it is not worth a word. */
  readonly verdict: Verdict | undefined;
  readonly check: Paragraph;
}

/** All of the Review screen that differs between a match and a round. */
export interface Subject extends Findings {
  /** The record's owner comes first. */
  readonly shooters: readonly [Shooter, ...Shooter[]];
}

/** An opened file may be anyone's, so nobody in it is "you". */
export const isOpenedFile = ({ id }: Review): boolean => id === undefined;
