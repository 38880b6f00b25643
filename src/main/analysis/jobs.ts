import { checkFleet } from '../../game/fleet';
import { oddsOf } from '../../game/odds/odds';
import { succeed, type Result } from '../../game/result';
import { parOf } from '../../game/review/par';
import { otherSeat } from '../../game/turn';
import type { JobName, JobReport, Jobs, RecordSource } from '../../machine/app/analysis-service';
import { achievementOf } from '../../machine/history/achievement';
import { summariseMatch, validateMatch } from '../../machine/history/match-record';
import { reviewSteps, validateRecord, type ValidRecord } from '../../machine/history/record';
import { exportStored, historySteps, readStored } from '../store/record/list';
import { readHabits, skillSteps } from '../store/record/progress';
import { parseRecord } from '../store/record/read';
import { recallSteps } from '../store/record/recall';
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
    yield succeed(parOf(rules, fleet));
  },
  history: (_, directory) => historySteps(directory),
  skill: (ids, directory) => skillSteps(directory, ids),
  *habits(_, directory) {
    yield readHabits(directory);
  },
  *review(source, directory) {
    const [record, id] = open(source, directory);
    if (!record.ok) yield record;
    else for (const review of reviewSteps(record.value, id)) yield succeed(review);
  },
  *highlights(match, directory) {
    const record = validateMatch(match);
    if (!record.ok) {
      yield record;
      return;
    }
    const { transcript, seat, outcome } = record.value;
    const { reveal } = transcript[otherSeat(seat)];
    const fleet = outcome.reason === 'sunk' && reveal && checkFleet(transcript.rules, reveal.ships);
    const expertShots = fleet && fleet.ok ? parOf(transcript.rules, fleet.value) : undefined;
    const summary = summariseMatch(recordId(match), record.value);
    for (const list of historySteps(directory)) {
      const all = list.ok && !list.value.reading ? list.value.records : undefined;
      const matches = all?.filter((other) => other.kind === 'match');
      yield succeed({ expertShots, achievement: matches && achievementOf(summary, matches) });
    }
  },
  recall: ({ match, now }, directory) => recallSteps(directory, match, now),
  *export({ id }, directory) {
    yield exportStored(directory, id);
  },
};
