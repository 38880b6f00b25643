import type { Result } from '../../game/result';
import type { RecordSummary, Review } from '../api/history-view';
import type { MatchRecord } from '../match/record-saver';
import type { RoundRecord } from '../race/round-saver';
import {
  matchReviewSteps,
  summariseMatch,
  summariseTwoPlayers,
  validateMatch,
  type ValidMatch,
} from './match-record';
import {
  meleeReview,
  summariseMelee,
  validateMelee,
  type UnscoredMelee,
  type ValidMelee,
} from './melee-record';
import { roundReviewSteps, summariseRound, validateRound, type ValidRound } from './round-record';

/** Any finished game that History keeps. Each kind has a file beside this one. */
export type GameRecord = MatchRecord | RoundRecord | UnscoredMelee;

/** A record of a game that could have been played, with the outcome that the audit gives it. */
export type ValidRecord = ValidMatch | ValidRound | ValidMelee;

/** A failure reads as a clause, for the caller to say which record it is about. */
export function validateRecord(record: GameRecord): Result<ValidRecord> {
  switch (record.kind) {
    case 'match':
      return validateMatch(record);
    case 'round':
      return validateRound(record);
    case 'melee':
      return validateMelee(record);
  }
}

export function summaryOf(id: string, record: ValidRecord): RecordSummary {
  switch (record.kind) {
    case 'match':
      return record.twoPlayers ? summariseTwoPlayers(id, record) : summariseMatch(id, record);
    case 'round':
      return summariseRound(id, record);
    case 'melee':
      return summariseMelee(id, record);
  }
}

/** Ever fuller reviews: the bare game first, then one more shot rated each time, `me` first. A melee's picks are not rated. */
export function reviewSteps(record: ValidRecord, id?: string): Iterable<Review> {
  switch (record.kind) {
    case 'match':
      return matchReviewSteps(record, id);
    case 'round':
      return roundReviewSteps(record, id);
    case 'melee':
      return [meleeReview(record, id)];
  }
}
