import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '../../../../test/support/english';
import { HAS_UNIX_FILES } from '../../../../test/support/platform';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { formatFleet } from '../../../game/fleet';
import { summariseMatch, summariseRace } from '../../../machine/app/saved-games';
import { stateOf } from '../../../machine/match/chart';
import { formatJournal, parseJournal } from './format';
import { openJournals } from './journals';

const fixture = (seat: string, version = 1) =>
  readFileSync(`test/fixtures/journal-${version}/${seat}.journal`, 'utf8');
const TEXT = fixture('guest');
const ENTRY = { type: 'acknowledged', at: 1, count: 3 } as const;

function profileWith(files: Record<string, string | Buffer>) {
  const folder = join(temporaryFolder(), 'series');
  mkdirSync(folder);
  for (const [id, text] of Object.entries(files))
    writeFileSync(join(folder, `${id}.journal`), text);
  return { folder, journals: openJournals(join(folder, '..')) };
}

// These files were written by the first release. They must never be changed.
test.each([
  ['host', 'Bo', { me: 1, opponent: 0 }, 'Waiting', 'A1h C3v J6h E9v G1h'],
  ['guest', 'Ada', { me: 0, opponent: 1 }, 'AttackWait', 'B2v A5h E5h H8v J1h'],
])('a %s journal of version 1 still resumes', (seat, opponent, score, state, fleet) => {
  const stored = profileWith({ old: fixture(seat) }).journals.open('old', 'match').value;
  expect(summariseMatch(stored)).toMatchObject({ opponent, score, matchNumber: 2, shots: 12 });
  expect(stateOf(stored.past.state)).toBe(state);
  expect(formatFleet(stored.past.state.context.fleet)).toBe(fleet);
});

test.each([
  ['host', { me: 2, opponent: 0 }, 'opponent'],
  ['guest', { me: 0, opponent: 2 }, 'me'],
])('a %s journal of version 2 still resumes', (seat, score, by) => {
  const stored = profileWith({ old: fixture(seat, 2) }).journals.open('old', 'match').value;
  expect(summariseMatch(stored)).toMatchObject({ score, matchNumber: 3, shots: 2 });
  expect(stored.past.state.context.chatLog.lines).toMatchObject([{ by, text: 'Ahoy', match: 1 }]);
});

const positionOf = ({ seating, past, playedAt }) => ({
  seating,
  playedAt,
  state: [past.state.value, past.state.context],
  counts: [past.forgotten + past.sent.length, past.received, past.acknowledged],
  unacknowledged: past.sent.slice(past.acknowledged - past.forgotten),
});

/** The fixture's seat saved no records. This is the same journal from one that did. */
const RECORDED = formatJournal([
  ...parseJournal(TEXT).value.entries,
  { type: 'recorded', at: 1 },
]).validText;

test('listing shortens a released journal, which holds the same position afterwards', () => {
  const { folder, journals } = profileWith({ old: RECORDED });
  const [long, short] = [journals.list().seats[0], journals.list().seats[0]];
  expect(readFileSync(join(folder, 'old.journal'), 'utf8')).toMatch(/^battleship-journal 2\n/);
  expect(short.journal.past.length).toBeLessThan(long.journal.past.length / 2);
  expect(positionOf(short)).toEqual(positionOf(long));
});

test.each([
  ['is torn', `${RECORDED}0123456789abcdef {"type":"a`],
  ['may hold a match that has no record', TEXT],
  ['is open', RECORDED],
])('listing leaves a journal that %s as it is', (why, text) => {
  const { folder, journals } = profileWith({ old: text });
  if (why === 'is open') journals.open('old', 'match');
  expect(journals.list().seats).toHaveLength(1);
  expect(readFileSync(join(folder, 'old.journal'), 'utf8')).toBe(text);
});

test.each([true, false])('a journal is added to after a replacement that worked: %s', (works) => {
  const { folder, journals } = profileWith({ game: TEXT });
  const { journal } = journals.open('game', 'match').value;
  const short = parseJournal(fixture('guest', 2)).value.entries;
  journal.append(ENTRY);
  if (!works) mkdirSync(join(folder, 'game.journal.draft'));
  expect([journal.replace(short).ok, journal.append(ENTRY).ok]).toEqual([works, true]);
  journal.close();
  const { past } = journals.open('game', 'match').value.journal;
  expect(past).toEqual([...(works ? short : [...journal.past, ENTRY]), ENTRY]);
});

test('a rewrite that a crash cut short is passed over, and removed with its game', () => {
  const { folder, journals } = profileWith({ game: fixture('guest', 2) });
  writeFileSync(join(folder, 'game.journal.draft'), fixture('guest', 2).slice(0, 500));
  expect(journals.list()).toMatchObject({ seats: [{ id: 'game' }], errors: [] });
  journals.remove('game');
  expect(readdirSync(folder)).toEqual([]);
});

test('a host that was open to the internet still has its public address', () => {
  const { journals } = profileWith({ old: fixture('host-on-internet') });
  const { publicAddress } = journals.open('old', 'match').value.seating;
  expect(publicAddress).toEqual({ host: '11.0.0.1', port: 47110 });
});

test('a host that had invited a phone still has its link', () => {
  const { journals } = profileWith({ old: fixture('host-with-phone') });
  const { web } = journals.open('old', 'match').value.seating;
  expect(web).toEqual({ port: 45551, token: 'e80cb1797f254f9c7664248e2bb2441e' });
});

test('the journal of a player who slept and then claimed still resumes, with nothing scored', () => {
  const old = readFileSync('test/fixtures/journal-1/sleeper.journal');
  const stored = profileWith({ old }).journals.open('old', 'match').value;
  expect(summariseMatch(stored)).toMatchObject({ over: true, score: { me: 0, opponent: 0 } });
});

/** Sets the date to so many hours after the last entry in the racer's journal. */
function hoursLater(hours: number, version = 1) {
  const { at } = JSON.parse(fixture('racer', version).trim().split('\n').at(-1).slice(17));
  vi.setSystemTime(at + hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

test("a racer's journal of version 1 still resumes, with its answers still true", () => {
  hoursLater(0);
  const { journals } = profileWith({ old: fixture('racer') });
  const saved = { race: true, score: { me: -1 }, matchNumber: 2, shots: 2, over: false };
  expect(summariseRace(journals.list().seats[0])).toMatchObject(saved);
  const { value, context } = journals.open('old', 'race').value.past.state;
  expect([value, context.round.answers.length, context.outcome]).toEqual(['Aiming', 2, undefined]);
});

test("a racer's journal of version 2 still resumes, and is listed by its checkpoint too", () => {
  hoursLater(0, 2);
  const text = fixture('racer', 2);
  const { journals } = profileWith({ old: text, bare: text.split('\n').slice(0, 3).join('\n') });
  expect(journals.list().seats.map(summariseRace)).toMatchObject([
    { id: 'old', score: { me: -1 }, matchNumber: 2, shots: 1 },
    { id: 'bare', score: { me: -1 }, shots: 0 },
  ]);
  const { value, context } = journals.open('old', 'race').value.past.state;
  expect([value, context.round.answers.length, context.outcome]).toEqual(['Aiming', 1, undefined]);
  expect(context.chatLog.lines).toMatchObject([{ from: 'Bo', text: 'Ahoy' }]);
});

test("a racer's journal is listed unchecked, past a torn end, and checked when opened", () => {
  hoursLater(0);
  const text = `${fixture('racer').replace('"Ada"', '"Eve"')}0123456789abcdef {"type":"roster"`;
  const { journals } = profileWith({ race: text });
  expect(journals.list()).toMatchObject({
    seats: [{ mode: 'race', roster: { round: 2 } }],
    errors: [],
  });
  expect(english(journals.open('race', 'race'))).toContain('is damaged');
});

test.each([
  [23, ['race', 'series']],
  [25, ['series']],
])('after %i hours, %j are kept', (hours, kept) => {
  hoursLater(hours);
  const { folder, journals } = profileWith({ race: fixture('racer'), series: TEXT });
  const { seats, errors } = journals.list();
  expect([seats.map(({ id }) => id).sort(), errors]).toEqual([kept, []]);
  expect(readdirSync(folder).sort()).toEqual(kept.map((id) => `${id}.journal`));
});

test.each([
  ['a torn last entry', `${TEXT}0123456789abcdef {"type":"a`],
  ['half a letter, then zeros', Buffer.from(`${TEXT}0123456789abcdef {"\xc3\0\0`, 'latin1')],
  ['no last line ending', TEXT.trimEnd()],
  ['Windows line endings and blank lines', TEXT.replaceAll('\n', '\r\n\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
])('a journal with %s opens whole, and can be added to', (_, text) => {
  const { journals } = profileWith({ whole: TEXT, odd: text });
  const { past } = journals.open('whole', 'match').value.journal;
  const { journal } = journals.open('odd', 'match').value;
  expect(journal.past).toEqual(past);
  expect(journal.append(ENTRY).ok).toBe(true);
  journal.close();
  expect(journals.open('odd', 'match').value.journal).toMatchObject({
    past: [...past, ENTRY],
    torn: false,
  });
});

test.each([
  ['is damaged', TEXT.replace('"Ada"', '"Eve"')],
  ['is damaged', fixture('guest', 2).slice(0, 1000)],
  ['is from a newer release', TEXT.replace('journal 1', 'journal 7')],
  ['is from a newer release', fixture('racer').replace('journal 1', 'journal 7')],
])('one that %s is kept aside, each time, and hides no other', (cause, text) => {
  const { folder, journals } = profileWith({ good: TEXT });
  for (const copies of [1, 2]) {
    writeFileSync(join(folder, 'bad.journal'), text);
    const { seats, errors } = journals.list();
    expect(seats.map(({ id }) => id)).toEqual(['good']);
    expect(english(errors)).toEqual([expect.stringContaining(cause)]);
    const aside = readdirSync(folder).filter((name) => name.startsWith('bad'));
    expect(aside.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(
      Array(copies).fill(text),
    );
  }
});

test('one that was saved again as Windows-1252 is kept aside, with that cause', () => {
  const { entries } = parseJournal(TEXT).value;
  const named = JSON.parse(JSON.stringify(entries).replaceAll('"Bo"', '"Zoë"'));
  const { journals } = profileWith({ bad: Buffer.from(formatJournal(named).validText, 'latin1') });
  expect(english(journals.list().errors)).toEqual([expect.stringContaining('other than UTF-8')]);
});

test.runIf(HAS_UNIX_FILES)('a journal is for its owner alone', () => {
  const profile = temporaryFolder();
  const journal = openJournals(profile).create('new');
  journal.append(ENTRY);
  journal.close();
  const modes = ['series', 'series/new.journal'].map((path) => statSync(join(profile, path)).mode);
  expect(modes.map((mode) => mode & 0o777)).toEqual([0o700, 0o600]);
});

test('a write that fails says why, and a later one works', () => {
  const profile = temporaryFolder();
  writeFileSync(join(profile, 'series'), '');
  const journal = openJournals(profile).create('new');
  expect(english(journal.append(ENTRY))).toContain(
    'The game cannot be saved: a file is in the way.',
  );
  rmSync(join(profile, 'series'));
  expect(journal.append(ENTRY).ok).toBe(true);
  journal.close();
});

test('an id cannot name a file outside the folder', () => {
  const { folder, journals } = profileWith({});
  writeFileSync(join(folder, '../outside.journal'), TEXT);
  expect([journals.open('../outside', 'match').ok, journals.remove('../outside').ok]).toEqual([
    false,
    false,
  ]);
  expect(readFileSync(join(folder, '../outside.journal'), 'utf8')).toBe(TEXT);
});
