import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { en } from '../locales/en';
import { inEnglish } from '../locales/english';
import { sentence } from '../src/game/sentence';
import { t, toElements } from '../src/renderer/text/language';

describe('the English catalogue', () => {
  it('holds only ICU messages, with no markup that the formatter lacks', () => {
    for (const [code, text] of Object.entries(en)) {
      expect(() => new IntlMessageFormat(text, 'en'), code).not.toThrow();
      expect(text, code).not.toMatch(/<(?!\/?(strong|code|kbd)>)/);
    }
  });

  it('has each code in one file only, and each file in its index', async () => {
    const files = readdirSync('locales/en').filter((file) => file !== 'index.ts');
    const modules = await Promise.all(
      files.map((file) => import(`../locales/en/${file.replace('.ts', '')}.ts`)),
    );
    const codes = modules.flatMap(Object.values).flatMap(Object.keys);
    expect(codes.sort()).toEqual(Object.keys(en).sort());
  });

  it('has no entry that the source does not name', () => {
    const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .map((file) => readFileSync(join('src', file), 'utf8'))
      .join('\n');
    // A code may be built, as in `result.${result}.${reason}`. Each hole stands for one part.
    const built = Array.from(
      source.matchAll(/`([a-z-]+\.[^`\n]*\$\{[^`\n]*)`/g),
      ([, template]) => {
        const fixed = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, '\\$&'));
        return new RegExp(`^${fixed.join('[^.]+')}$`);
      },
    );
    const isNamed = (code) => source.includes(`'${code}'`) || built.some((form) => form.test(code));
    expect(Object.keys(en).filter((code) => !isNamed(code))).toEqual([]);
  });
});

describe('a sentence', () => {
  it.each([
    [1, '1 miss left.'],
    [2, '2 misses left.'],
  ])('agrees with the number %d', (misses, text) => {
    expect(inEnglish(sentence('spoken.misses-left', { misses }))).toBe(text);
  });

  it('can hold another, and follow another', () => {
    const cause = sentence('disk.full');
    expect(
      inEnglish([sentence('record.undeleted', { cause }), sentence('race.trying-again')]),
    ).toBe('That record cannot be deleted: the disk is full. Trying again.');
  });

  it.each([
    ['You', 'Player “You”'],
    ['ｙｏｕ 2', 'Player “ｙｏｕ 2”'],
    ['Youssef', 'Youssef'],
  ])('in the window, tells an opponent named %s from the player', (opponent, shown) => {
    expect(t('match.score', { mine: 1, theirs: 2, opponent })).toBe(`You 1 – 2 ${shown}`);
  });

  it('shows a name as it is, isolated from the words around it', () => {
    const opponent = '<kbd>{mine}</kbd> #';
    const score = sentence('match.score', { mine: 1, theirs: 2, opponent });
    expect(inEnglish(score)).toBe(`You 1 – 2 ${opponent}`);
    expect(renderToStaticMarkup(createElement('p', null, toElements(score)))).toBe(
      '<p>You <strong>1</strong> – <strong>2</strong> <bdi>&lt;kbd&gt;{mine}&lt;/kbd&gt; #</bdi></p>',
    );
  });
});
