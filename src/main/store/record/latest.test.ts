import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  FIXTURE_TEXT,
  ROUND_TEXT,
  playedLater,
  writeRecordFile,
} from '../../../../test/support/records';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { latestMatches } from './latest';
import { historySteps } from './list';

const minutesIn = (directory: string) =>
  Array.from(
    latestMatches(directory),
    ({ endedAt }) => (endedAt - Date.parse(JSON.parse(FIXTURE_TEXT).endedAt)) / 60_000,
  );

test('matches come newest first: by their files’ times, until the index knows better', () => {
  const directory = temporaryFolder();
  for (const [second, minutes] of [2, 3, 1].entries()) {
    utimesSync(writeRecordFile(directory, `${minutes}.json`, playedLater(minutes)), second, second);
  }
  expect(minutesIn(directory)).toEqual([1, 3, 2]);
  Array.from(historySteps(directory));
  expect(minutesIn(directory)).toEqual([3, 2, 1]);
});

test('a damaged file and another kind of record are passed over', () => {
  const directory = temporaryFolder();
  expect(minutesIn(directory)).toEqual([]);
  writeRecordFile(directory, 'cut.json', FIXTURE_TEXT.slice(0, 500));
  writeRecordFile(directory, 'round.json', ROUND_TEXT);
  writeRecordFile(directory, 'match.json');
  expect(minutesIn(directory)).toEqual([0]);
});
