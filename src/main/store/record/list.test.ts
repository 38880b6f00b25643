import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { english } from '../../../../test/support/english';
import { valueOf } from '../../../../test/support/notation';
import {
  FIXTURE_TEXT,
  ROUND_TEXT,
  altered,
  writeRecordFile,
} from '../../../../test/support/records';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { PAGE_SIZE } from '../../../machine/history/record-list';
import { loadIndex } from './index-cache';
import { exportStored, historySteps } from './list';

const shelves = (directory: string) => [...historySteps(directory)].map(valueOf);
const opponents = (directory: string) =>
  shelves(directory)
    .at(-1)
    .records.map(({ opponent }) => opponent);
const indexIn = (directory: string) => join(directory, 'history-index.json');

function shelveAt(directory: string, id: string, second: number, text = FIXTURE_TEXT) {
  utimesSync(writeRecordFile(directory, id, text), second, second);
}

function profileWith(count: number) {
  const directory = temporaryFolder();
  for (let game = 0; game < count; game++) shelveAt(directory, `${game}.json`, game);
  return directory;
}

test('a cold start reports the newest page first, and a warm one everything at once', () => {
  const directory = profileWith(PAGE_SIZE + 2);
  const [first, whole] = shelves(directory);
  expect(first.reading).toEqual({ done: PAGE_SIZE, total: PAGE_SIZE + 2 });
  expect(whole.records.slice(PAGE_SIZE).map(({ id }) => id)).toEqual(['1.json', '0.json']);
  expect(whole.reading).toBeUndefined();
  expect(shelves(directory)).toMatchObject([{ records: { length: PAGE_SIZE + 2 } }]);
});

test('what was read before leaving is not read again', () => {
  const directory = profileWith(2 * PAGE_SIZE);
  const steps = historySteps(directory);
  steps.next();
  steps.return(undefined);
  expect(shelves(directory)).toMatchObject([{ records: { length: 2 * PAGE_SIZE } }]);
});

test('a file is read again only when its size or its time changes', () => {
  const directory = profileWith(1);
  const renamed = (name: string, second: number) => {
    shelveAt(directory, '0.json', second, FIXTURE_TEXT.replace('"Bo"', `"${name}"`));
    return opponents(directory);
  };
  expect(opponents(directory)).toEqual(['Bo']);
  expect(renamed('Al', 0)).toEqual(['Bo']);
  expect(renamed('Al', 1)).toEqual(['Al']);
  expect(renamed('Alan', 1)).toEqual(['Alan']);
});

test('a deleted record leaves the index too', () => {
  const directory = profileWith(1);
  shelves(directory);
  rmSync(join(directory, 'records', '0.json'));
  expect(opponents(directory)).toEqual([]);
  expect(JSON.parse(readFileSync(indexIn(directory), 'utf8')).entries).toEqual([]);
});

test.for([
  ['cut', (text) => text.slice(0, 80)],
  ['damaged', (text) => text.replace('"classic"', '"chess"')],
  ['later level’s', (text) => text.replace('"rules"', '"level":"master","rules"')],
  ['newer', (text) => text.replace('"version":1', '"version":2').replace('"Bo"', '"Al"')],
])('a %s index is made again', ([, spoil]) => {
  const directory = profileWith(1);
  shelves(directory);
  const sound = readFileSync(indexIn(directory), 'utf8');
  writeFileSync(indexIn(directory), spoil(sound));
  expect(opponents(directory)).toEqual(['Bo']);
  expect(readFileSync(indexIn(directory), 'utf8')).toBe(sound);
});

test('the first release’s index is used as it is, and a round is kept out of its entries', () => {
  const directory = profileWith(1);
  shelves(directory);
  const { format, version, entries } = JSON.parse(readFileSync(indexIn(directory), 'utf8'));
  Object.assign(entries[0].summary, { kind: undefined, opponent: 'Indexed' });
  writeFileSync(indexIn(directory), JSON.stringify({ format, version, entries }));
  shelveAt(directory, 'round.json', 1, ROUND_TEXT);

  const listed = [
    { kind: 'match', opponent: 'Indexed' },
    { kind: 'round', rivals: ['Grace'] },
  ];
  expect(shelves(directory).at(-1).records).toMatchObject(listed);
  expect(JSON.parse(readFileSync(indexIn(directory), 'utf8'))).toMatchObject({
    version: 1,
    entries: [{ summary: listed[0] }],
    others: [{ summary: listed[1] }],
  });
});

test('a coach that an earlier release left out of the index is put back, once', () => {
  const directory = temporaryFolder();
  const against = (fields) => altered((json) => Object.assign(json, { computer: 'hard' }, fields));
  shelveAt(directory, 'alone.json', 0, against({}));
  shelveAt(directory, 'coached.json', 1, against({ coached: 'host' }));
  shelves(directory);
  const earlier = readFileSync(indexIn(directory), 'utf8')
    .replace(/,"(knowsCoach|coached)":("host"|true)/g, '')
    .replaceAll('"Bo"', '"Indexed"');
  writeFileSync(indexIn(directory), earlier);

  const listed = [{ opponent: 'Indexed' }, { opponent: 'Bo', coached: 'host' }];
  expect(shelves(directory).at(-1).records).toMatchObject(listed);
  expect([...loadIndex(directory).values()]).toMatchObject(
    listed.map((summary) => ({ knowsCoach: true, summary })),
  );
});

test('an index that cannot be written costs only time', () => {
  const directory = profileWith(1);
  mkdirSync(indexIn(directory));
  expect(opponents(directory)).toEqual(['Bo']);
});

test('drafts and hidden files are passed over, and a folder is named', () => {
  const directory = profileWith(1);
  for (const name of ['1.json.draft', '._0.json', 'Thumbs.db'])
    writeRecordFile(directory, name, '');
  mkdirSync(join(directory, 'records', 'old.json'));
  expect(english(shelves(directory))).toMatchObject([
    { records: [{ id: '0.json' }], unread: [{ error: expect.stringMatching(/not a file/) }] },
  ]);
});

test('an export keeps what this release does not know, and a damaged file has none', () => {
  const directory = temporaryFolder();
  const text = altered((json) => Object.assign(json, { computer: 'master', note: 'Close!' }));
  writeRecordFile(directory, 'later.json', Buffer.from(`\ufeff${text}`, 'utf16le'));
  writeRecordFile(directory, 'cut.json', text.slice(0, 500));
  expect(valueOf(exportStored(directory, 'later.json')).text).toBe(text);
  expect(english(exportStored(directory, 'cut.json'))).toContain('it is cut short');
});
