import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { english } from '../../../test/support/english';
import { HAS_UNIX_FILES } from '../../../test/support/platform';
import { temporaryFolder } from '../../../test/support/temporary-folder';
import { openSettings } from './settings';

const DEFAULTS = { name: '', recentAddresses: [] };
const stored = (fields: object) =>
  JSON.stringify({ format: 'battleship-settings', version: 1, ...fields }, null, 2);

let folder: string;
let file: string;
beforeEach(() => {
  folder = temporaryFolder();
  file = join(folder, 'settings.json');
});

it('starts from the defaults, and writes nothing until there is a change', () => {
  const settings = openSettings(folder);
  expect(settings.get()).toEqual(DEFAULTS);
  expect(settings.error).toBeUndefined();
  expect(readdirSync(folder)).toEqual([]);
});

it('remembers each change without losing the others', () => {
  const settings = openSettings(folder);
  const window = { width: 1000, height: 700, maximized: true };
  expect(settings.update({ window }).ok).toBe(true);
  expect(settings.update({ name: 'Ann' }).ok).toBe(true);
  expect(openSettings(folder).get()).toMatchObject({ name: 'Ann', window });
  expect(readdirSync(folder)).toEqual(['settings.json']);
});

it.runIf(HAS_UNIX_FILES)('is readable by its owner alone', () => {
  openSettings(folder).update({ name: 'Ann' });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('keeps fields that it does not know', () => {
  const window = { width: 1000, height: 700, maximized: false };
  writeFileSync(file, stored({ volume: 3, window: { ...window, screen: 2 } }));
  openSettings(folder).update({ window: { ...window, width: 950 } });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    volume: 3,
    window: { width: 950, screen: 2 },
  });
});

it('reads a file that Notepad saved', () => {
  writeFileSync(file, `\uFEFF${stored({ name: 'Zoë' }).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(openSettings(folder).get().name).toBe('Zoë');
});

it.each([
  ['empty', '', 'damaged'],
  ['cut short', stored({ name: 'Ann' }).slice(0, -5), 'damaged'],
  ['not an object', 'null', 'damaged'],
  ['of another program', '{"name":"Ann"}', 'damaged'],
  ['newer', stored({ version: 2, name: { first: 'Ann' } }), 'newer'],
])('keeps aside a file that is %s', (_name, text, label) => {
  writeFileSync(file, text);
  const settings = openSettings(folder);
  const aside = `${file}.${label}-1`;
  expect(settings.get()).toEqual(DEFAULTS);
  expect(english(settings.error)).toContain(aside);
  expect(settings.update({ name: 'Bo' }).ok).toBe(true);
  expect(readFileSync(aside, 'utf8')).toBe(text);
});

it.each([
  ['{"name": "Ann",}', 'not valid JSON'],
  ['[]', 'not a JSON object'],
])('names what is wrong with %j', (text, cause) => {
  writeFileSync(file, text);
  expect(english(openSettings(folder).error)).toContain(cause);
});

it('keeps aside a file in Windows-1252, and says how to get it back', () => {
  const bytes = Buffer.from(stored({ name: 'Zoë' }), 'latin1');
  writeFileSync(file, bytes);
  const settings = openSettings(folder);
  expect(settings.get()).toEqual(DEFAULTS);
  expect(english(settings.error)).toContain('choose UTF-8');
  expect(readFileSync(`${file}.damaged-1`)).toEqual(bytes);
});

const SHOWING = { fleet: 'A1h', name: 'Bo' };
const GOOD = {
  name: 'Ann',
  theme: 'dark',
  recentAddresses: ['one', 'two'],
  window: { width: 1000, height: 700 },
  savedFleets: ['A1h'],
  showings: [SHOWING],
};

it('needs no field, at any depth, that has a default', () => {
  writeFileSync(file, stored(GOOD));
  const settings = openSettings(folder);
  expect(settings.get()).toMatchObject(GOOD);
  expect(settings.error).toBeUndefined();
});

it.each([
  ['"version" is', { version: 'one' }, {}],
  ['"name" is', { name: 7 }, { name: '' }],
  ['"recentAddresses" is', { recentAddresses: 'one' }, { recentAddresses: [] }],
  ['"recentAddresses[1]" and 1 other', { recentAddresses: ['one', 2, null, 'two'] }, {}],
  ['"window" is', { window: null }, { window: undefined }],
  ['"window.width" is', { window: { width: -1, height: 700 } }, { window: { height: 700 } }],
  ['"window.maximized" is', { window: { ...GOOD.window, maximized: 'no' } }, {}],
  ['"savedFleets[0]" is', { savedFleets: [{}, 'A1h'] }, {}],
  ['"showings[0].name" is', { showings: [{ fleet: 'B1h', name: 1 }, SHOWING] }, {}],
  ['"showings[1].fleet" and 1 other', { showings: [SHOWING, {}] }, {}],
  ['"showings[0].fingerprint" is', { showings: [{ ...SHOWING, fingerprint: 1 }] }, {}],
])('loses nothing else when %s not valid', (named, bad, left) => {
  writeFileSync(file, stored({ ...GOOD, ...bad }));
  const settings = openSettings(folder);
  expect({ ...settings.get(), format: undefined, version: undefined }).toEqual({
    ...GOOD,
    ...left,
  });
  expect(english(settings.error)).toContain(named);
  expect(readdirSync(folder)).toEqual(['settings.json']);
});

it('names a misspelt preference, but not one in another case', () => {
  writeFileSync(file, stored({ rules: 'slavo', theme: 'Dark', sound: 'false' }));
  expect(english(openSettings(folder).error)).toContain('The setting "rules" is not valid');
});

it('leaves a field that is not valid in the file, until the player changes it', () => {
  writeFileSync(file, stored({ name: ['Ann'] }));
  openSettings(folder).update({ theme: 'dark' });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ name: ['Ann'], theme: 'dark' });
  openSettings(folder).update({ name: 'Ann' });
  expect(openSettings(folder).error).toBeUndefined();
});

it('never replaces a file that it kept aside before', () => {
  for (const text of ['first', 'second']) {
    writeFileSync(file, text);
    openSettings(folder);
  }
  expect(readFileSync(`${file}.damaged-1`, 'utf8')).toBe('first');
  expect(readFileSync(`${file}.damaged-2`, 'utf8')).toBe('second');
});

it('leaves alone what it cannot read', () => {
  mkdirSync(file);
  const settings = openSettings(folder);
  expect(english(settings.error)).toContain('a folder is in the way');
  expect(settings.update({ name: 'Ann' }).ok).toBe(false);
  expect(statSync(file).isDirectory()).toBe(true);
});

it('holds a change in memory when the disk refuses it', () => {
  const settings = openSettings(folder);
  rmSync(folder, { recursive: true });
  expect(english(settings.update({ name: 'Ann' }))).toBe(
    'Your settings could not be saved: the folder is missing.',
  );
  expect(settings.get().name).toBe('Ann');
});
