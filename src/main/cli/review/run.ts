import { inEnglish } from '../../../../locales/english';
import { reviewSteps } from '../../../machine/history/record';
import { readRecord } from '../../store/record/read';
import { CommandFailure } from '../../flags/errors';
import { reviewJson } from './json';
import { reviewText } from './text';

export function runReview(file: string, json: boolean): void {
  const record = readRecord(file, file);
  if (!record.ok) throw new CommandFailure(inEnglish(record));
  const review = [...reviewSteps(record.value)].reduce((_, fuller) => fuller);
  console.log(json ? JSON.stringify(reviewJson(review)) : reviewText(review));
}
