import { expect, test } from 'vitest';
import { chooseLocale } from './languages';

test.each([
  ['system', ['pt-BR'], 'pt-BR'],
  ['system', ['es-419', 'en-US'], 'es-419'],
  ['system', ['zh-Hans-CN'], 'zh-CN'],
  ['system', ['zh-Hant'], 'zh'],
  ['system', ['de_CH.UTF-8'], 'de-CH'],
  ['system', ['FR-ca'], 'fr-CA'],
  ['system', ['nl-BE', ' fr;q=0.8', 'en'], 'fr'],
  ['system', ['fry', 'arn-CL', 'C', '*', ''], 'en'],
  ['system', [], 'en'],
  ['ja', ['en-GB'], 'ja'],
  ['es', ['en-US', 'es-MX'], 'es-MX'],
])('the choice %s on a system in %j is %s', (choice, system, tag) => {
  const locale = chooseLocale(choice, system);
  expect(new Intl.Locale(locale.tag).baseName).toBe(tag);
  expect(locale.language).toBe(tag.slice(0, 2));
});

test('Arabic runs from right to left, with the same digits as the cells', () => {
  const { tag, direction } = chooseLocale('system', ['ar-EG']);
  expect([direction, (10).toLocaleString(tag)]).toEqual(['rtl', '10']);
});
