import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { MAX_RECORD_BYTES } from '../../src/game/review/record-size';
import { skillCostOf } from '../../src/game/review/skill';
import { becomes } from '../support/eventually';
import { FIXTURE_TEXT, altered, playedLater, writeRecordFile } from '../support/records';
import { test } from '../support/harness';

async function openHistory(harness, records: Record<string, string>) {
  const window = harness.window();
  for (const [id, text] of Object.entries(records)) writeRecordFile(window.directory, id, text);
  window.press('open-history');
  await window.shows({ kind: 'history', reading: undefined });
  return window;
}

const games = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.json`, playedLater(i)]));
const idsOn = ({ screen }) => screen.records.map(({ id }) => id);
const base64Of = (content) => Buffer.from(content).toString('base64');

test('a new profile has an empty History, and back leads home', async ({ harness }) => {
  const window = await openHistory(harness, {});
  expect(window.screen).toMatchObject({ records: [], page: 0, pages: 1, totals: { games: 0 } });
  window.press('back');
  expect(window.screen.kind).toBe('home');
});

test('History pages newest first, and keeps its page across a review', async ({ harness }) => {
  const window = await openHistory(harness, games(27));
  expect(window.screen).toMatchObject({ pages: 2, totals: { games: 27, wins: 27, losses: 0 } });
  expect(idsOn(window).slice(0, 2)).toEqual(['26.json', '25.json']);

  window.press('history-page', { page: 9 });
  expect(idsOn(window)).toEqual(['1.json', '0.json']);
  window.press('review', { id: '0.json' });
  await window.shows({ kind: 'review', from: 'history', id: '0.json' });
  window.press('back');
  expect(window.screen).toMatchObject({ kind: 'history', page: 1 });
});

test('skill is drawn for the latest matches, as their reviews give it', async ({ harness }) => {
  const coached = altered((json) => (json.coached = 'host'), playedLater(99));
  const window = await openHistory(harness, { ...games(51), 'coached.json': coached });
  await window.shows({ skill: { length: 50 } });
  const { skill, records } = window.screen;
  expect(skill.at(-1).endedAt).toBe(records[1].endedAt);

  window.press('review', { id: records[1].id });
  await window.shows({ kind: 'review' });
  expect(skill.at(-1).shotsLost).toBe(skillCostOf(window.screen.rules, window.screen.me.shots));
});

test('habits are read on request, and a copy of a record is no second game', async ({
  harness,
}) => {
  const window = await openHistory(harness, games(6));
  expect(window.screen.habits).toBeUndefined();
  window.press('read-habits');
  await window.shows({ habits: { value: { hiding: { games: 1 }, firing: { games: 1 } } } });
});

test('bad records are named beside the good ones, and can be deleted', async ({ harness }) => {
  const window = await openHistory(harness, {
    ...games(2),
    'cut.json': FIXTURE_TEXT.slice(0, 900),
  });
  expect(window.screen).toMatchObject({
    totals: { games: 2 },
    unreadCount: 1,
    unread: [{ id: 'cut.json', error: '"cut.json" cannot be read: it is cut short.' }],
  });

  window.press('delete-record', { id: 'cut.json' });
  window.press('delete-record', { id: '1.json' });
  expect(window.screen).toMatchObject({ records: [{ id: '0.json' }], unreadCount: 0 });
  expect(readdirSync(join(window.directory, 'records'))).toEqual(['0.json']);
});

test('deleting the record under review leads back to History', async ({ harness }) => {
  const window = await openHistory(harness, games(2));
  window.press('review', { id: '1.json' });
  await window.shows({ kind: 'review' });
  window.press('delete-record', { id: '1.json' });
  expect(idsOn(window)).toEqual(['0.json']);
});

test.for(['review', 'export-record', 'delete-record'])(
  '%s does not reach outside the records folder',
  async (intent, { harness }) => {
    const window = await openHistory(harness, games(1));
    const outside = join(window.directory, 'outside.json');
    writeFileSync(outside, FIXTURE_TEXT);
    for (const id of [
      '../outside.json',
      'rounds/../outside.json',
      './outside.json',
      'x/../../outside.json',
      outside,
      '..',
      '',
    ]) {
      window.press(intent, { id });
      await window.warns('There is no such record in History.');
    }
    expect(existsSync(outside)).toBe(true);
    expect(window.app.view()).toMatchObject({ screen: { kind: 'history' }, download: undefined });
  },
);

test('an export has a readable, safe name and stays until the next Intent', async ({ harness }) => {
  const text = altered((json) => {
    json.guest.name = '../Zoë: "C:\\con"?';
    json.endedAt = new Date(2027, 0, 2, 3, 4).toISOString();
  });
  const window = await openHistory(harness, { 'game.json': text });
  const name = 'battleship-2027-01-02-0304-vs-Zoë-C-con.json';
  for (const id of [1, 2]) {
    window.press('export-record', { id: 'game.json' });
    await becomes(() => window.app.view(), { download: { id, name, text } });
  }
  window.press('history-page', { page: 0 });
  expect(window.app.view().download).toBeUndefined();
});

test('a file from elsewhere is reviewed, and not added', async ({ harness }) => {
  const window = await openHistory(harness, {});
  const base64 = base64Of(Buffer.from(`\ufeff${FIXTURE_TEXT}`, 'utf16le'));
  window.press('open-record', { name: 'sent.json', base64 });
  await window.shows({ kind: 'review', id: undefined, outcome: { verdict: 'verified' } });
  window.press('back');
  expect(window.screen).toMatchObject({ kind: 'history', records: [] });
  expect(existsSync(join(window.directory, 'records'))).toBe(false);
});

test('a file that cannot be opened leaves History up, with the cause', async ({ harness }) => {
  const window = await openHistory(harness, games(1));
  const base64 = base64Of(Buffer.alloc(MAX_RECORD_BYTES + 1));
  window.press('open-record', { name: 'film.mp4', base64 });
  await window.warns(/"film.mp4" cannot be read: it is too large/);
  expect(idsOn(window)).toEqual(['0.json']);
});

test('a records folder that cannot be listed is reported at home', async ({ harness }) => {
  const window = harness.window();
  writeFileSync(join(window.directory, 'records'), '');
  window.press('open-history');
  await window.warns(/cannot be listed: a file is in the way/);
  expect(window.screen.kind).toBe('home');
});
