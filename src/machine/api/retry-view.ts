/** A position in a review: just before this side's next shot, when it has fired `step` of them. */
export interface ReviewStep {
  readonly side: 'me' | 'opponent';
  readonly step: number;
}

/** What makes a match or a round an unscored retry of one that is being reviewed. */
export interface RetryView {
  readonly from: ReviewStep;
  /** Counted from 1, to tell each try from the one before. */
  readonly attempt: number;
  /** How many shots the player's side had fired when the retry took over. */
  readonly replayed: number;
  /** How the player's side did in the game that was recorded. */
  readonly original: { readonly shots: number; readonly sankAll: boolean };
  /** A fleet was never revealed, or not truly, so its ships afloat were placed to fit the answers. */
  readonly standIn: boolean;
}
