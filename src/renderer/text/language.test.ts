import { afterEach, expect, test } from 'vitest';
import { loadCatalogue } from '../../../locales/load';
import { speak } from '../../../test/support/speak';
import { parseTypedInput } from '../commands/parse';
import { formatDecimal, formatList } from './format';
import { shownName, t } from './language';
import { shownLine } from './phrases';

afterEach(() => speak('en'));

test('numbers and lists follow the language, and the system’s region', async () => {
  await speak('de');
  expect([formatDecimal(1.5), formatList(['A1', 'B2'])]).toEqual(['1,5', 'A1 und B2']);
  await speak('de', 'de-CH');
  expect(formatDecimal(1.5)).toBe('1.5');
});

test('a phrase and a default name are read in the reader’s language, and typed text is not', async () => {
  await speak('ru');
  const ru = await loadCatalogue('ru');
  expect(['Good shot', 'Good shot?'].map(shownLine)).toEqual([
    ru['phrase.good-shot'],
    'Good shot?',
  ]);
  expect(['Host', 'Player 2', 'Hostess'].map(shownName)).toEqual([
    ru['default-name.Host'],
    `${ru['default-name.Player']} 2`,
    'Hostess',
  ]);
});

test('in Arabic, cells and names are isolated from the words around them, and a choice is still made', async () => {
  await speak('ar');
  expect(t('spoken.shot-waits', { cell: 'B7' })).toContain('\u2068B7\u2069');
  expect(formatList(['Ada', 'Bo'])).toBe('\u200f\u2068Ada\u2069 و\u2068Bo\u2069');
  const closedBy = (by) => t('link-error.too-fast', { by });
  expect(closedBy('us')).not.toBe(closedBy('them'));
});

test('a command may be typed without its accents', async () => {
  await speak('es');
  const typed = t('help.typed.last-few');
  const plain = typed.normalize('NFD').replace(/\p{M}/gu, '');
  expect(plain).not.toBe(typed);
  expect(parseTypedInput(plain)).toEqual(parseTypedInput('last 10'));
});
