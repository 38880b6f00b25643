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
  ['of the wrong shape', stored({ name: 7 }), 'damaged'],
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
  [stored({ window: { width: '1000' } }), '"window.width"'],
])('names what is wrong with %j', (text, cause) => {
  writeFileSync(file, text);
  expect(english(openSettings(folder).error)).toContain(cause);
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
