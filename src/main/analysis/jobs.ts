import { oddsOf } from '../../game/odds/odds';
import { succeed, type Result } from '../../game/result';
import type { JobName, JobReport, Jobs, RecordSource } from '../../machine/app/analysis-service';
import { expertShotsAt } from '../../machine/history/rate-shots';
import { reviewSteps, validateRecord, type ValidRecord } from '../../machine/history/record';
import { exportStored, historySteps, readStored } from '../store/record/list';
import { parseRecord } from '../store/record/read';
import { recordId } from '../store/record/records';

/** A job can be cancelled wherever it yields, so none works for long in between. */
type Job<Name extends JobName> = (
  input: Jobs[Name]['input'],
  directory: string,
) => Generator<JobReport<Name>>;

function open(source: RecordSource, directory: string): [Result<ValidRecord>, id?: string] {
  switch (source.kind) {
    case 'stored':
      return [readStored(directory, source.id), source.id];
    case 'file':
      return [parseRecord(Buffer.from(source.base64, 'base64'), source.name)];
    case 'played':
      return [validateRecord(source.record), recordId(source.record)];
  }
}

export const JOBS: { readonly [Name in JobName]: Job<Name> } = {
  *odds(waters) {
    yield succeed(oddsOf(waters));
  },
  *par({ rules, fleet }) {
    yield succeed(expertShotsAt(rules, fleet));
  },
  history: (_, directory) => historySteps(directory),
  *review(source, directory) {
    const [record, id] = open(source, directory);
    if (!record.ok) yield record;
    else for (const review of reviewSteps(record.value, id)) yield succeed(review);
  },
  *export({ id }, directory) {
    yield exportStored(directory, id);
  },
};
