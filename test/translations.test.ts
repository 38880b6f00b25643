import { readdirSync } from 'node:fs';
import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { afterEach, describe, expect, it } from 'vitest';
import { en } from '../locales/en';
import { LANGUAGES } from '../locales/languages';
import { loadCatalogue } from '../locales/load';
import { parseTypedInput } from '../src/renderer/commands/parse';
import { speak } from './support/speak';

const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');

const inside = (part) => part.children ?? Object.values(part.options ?? {}).flatMap((o) => o.value);
const flatten = (parts) => parts.flatMap((part) => [part, ...flatten(inside(part))]);
const partsOf = (message, ...types) =>
  flatten(parse(message)).filter(({ type }) => types.includes(type));
const distinct = (items) => [...new Set(items)].sort();

/** What a translation has to keep: each value, how it is read, each choice, and the markup. */
function skeletonOf(message) {
  const { argument, number, plural, date, time, select, tag } = TYPE;
  return distinct([
    ...partsOf(message, argument, number, plural).map(({ value }) => `{${value}}`),
    ...partsOf(message, date, time).map(({ value }) => `{${value}, date}`),
    ...partsOf(message, select).flatMap(({ value, options }) =>
      Object.keys(options).map((option) => `{${value}, select, ${option}}`),
    ),
    ...partsOf(message, tag).map(({ value }) => `<${value}>`),
  ]);
}

/** The plural forms that the counts in a game can call for. */
function formsNeeded(language, { pluralType, options }) {
  const rules = new Intl.PluralRules(language, { type: pluralType });
  const counts = Array.from({ length: 120 }, (_, count) => count);
  return distinct(counts.filter((n) => !(`=${n}` in options)).map((n) => rules.select(n)));
}

it('has a file for each translation, and no other', () => {
  const files = readdirSync('locales').filter((file) => file.endsWith('.json'));
  expect(files.sort()).toEqual(TRANSLATIONS.map((language) => `${language}.json`).sort());
});

describe.each(TRANSLATIONS)('the translation %s', async (language) => {
  const catalogue = await loadCatalogue(language);
  const codes = Object.keys(en).filter((code) => code in catalogue);

  it('has every message, and no others', () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(en).sort());
    expect(codes.filter((code) => catalogue[code] === '')).toEqual(
      ['zh', 'ja'].includes(language) ? ['between-sentences'] : [],
    );
  });

  it('has left no sentence in English', () => {
    const isSentence = (code) => /[a-z]+ [a-z]+ [a-z]+/i.test(en[code].replace(/\{.*\}/, ''));
    expect(codes.filter((code) => catalogue[code] === en[code] && isSentence(code))).toEqual([]);
  });

  it('has the same values and markup in each message', () => {
    for (const code of codes) {
      expect.soft(skeletonOf(catalogue[code]), code).toEqual(skeletonOf(en[code]));
    }
  });

  it('names no format of a number or a date that would be ignored', () => {
    // A skeleton that is mistyped, even by a no-break space, is taken for the name of a format.
    const namedIn = (message) =>
      partsOf(message, TYPE.number, TYPE.date, TYPE.time)
        .map(({ style }) => style)
        .filter((style) => typeof style === 'string');
    const known = distinct(Object.values(en).flatMap(namedIn));
    for (const code of codes) {
      expect.soft(known, code).toEqual(expect.arrayContaining(namedIn(catalogue[code])));
    }
  });

  it('has each of its plural forms, and formats as a number only what is one', () => {
    for (const code of codes) {
      const numbers = partsOf(en[code], TYPE.plural, TYPE.number).map(({ value }) => value);
      for (const part of partsOf(catalogue[code], TYPE.plural, TYPE.number)) {
        const isShown = !part.options || inside(part).some(({ type }) => type === TYPE.pound);
        if (isShown) expect.soft(numbers, code).toContain(part.value);
        // A plural that shows no number may only be choosing between none, one and several.
        if (!part.options || !(isShown || inside(part).some(({ value }) => value === part.value)))
          continue;
        const needed = formsNeeded(language, part);
        expect.soft(Object.keys(part.options), code).toEqual(expect.arrayContaining(needed));
      }
    }
  });

  describe('typed commands', () => {
    afterEach(() => speak('en'));

    it('are understood as its help shows them, and in English', async () => {
      const examples = codes.filter((code) => code.startsWith('help.typed.'));
      const meant = examples.map((code) => parseTypedInput(en[code]));
      await speak(language);
      expect(examples.map((code) => parseTypedInput(catalogue[code]))).toEqual(meant);
      expect(examples.map((code) => parseTypedInput(en[code]))).toEqual(meant);
    });
  });
});
