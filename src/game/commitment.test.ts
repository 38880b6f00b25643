import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cell, layout } from '../../test/support/notation';
import { cellDigest, shipDigest } from './commitment';
import { RULES } from './rules';
import { contextOf, seriesId } from './transcript';

const manual = readFileSync('proto/battleship/v1/match.proto', 'utf8').replace(/^\/\/ */gm, '');
const given = (name: string) => new RegExp(`^${name} +(\\S+)$`, 'm').exec(manual)[1];
const terms = { rules: RULES.classic, series: given('SERIES_ID'), number: 1 };
const [context, salt] = [given('CONTEXT'), given('SALT')];

test('the test vectors in match.proto are what the code computes', () => {
  expect(seriesId('00'.repeat(16), 'ff'.repeat(16))).toBe(terms.series);
  expect(contextOf(terms, 'host')).toBe(context);

  const rows = [...manual.matchAll(/\.v1\.(cell|ship) (\S+) (\S+) SALT CONTEXT\s+(\w{64})/g)];
  expect(rows).toHaveLength(5);
  for (const [, kind, which, what, digest] of rows) {
    expect(
      kind === 'cell'
        ? cellDigest(context, cell(which), what === 'ship', salt)
        : shipDigest(context, Number(which), { ...layout(what)[0], salt }),
    ).toBe(digest);
  }
});

test('the seat, the rules, the series and the match each change a digest', () => {
  const contexts = [
    contextOf(terms, 'host'),
    contextOf(terms, 'guest'),
    contextOf({ ...terms, rules: RULES.salvo }, 'host'),
    contextOf({ ...terms, series: '0'.repeat(64) }, 'host'),
    contextOf({ ...terms, number: 2 }, 'host'),
  ];
  expect(new Set(contexts.map((each) => cellDigest(each, 0, true, salt))).size).toBe(5);
});
