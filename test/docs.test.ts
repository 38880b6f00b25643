import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { linkChart } from '../src/machine/link/chart';
import { matchChart } from '../src/machine/match/chart';
import { draw } from './support/mermaid';

const CHARTS = { match: matchChart, link: linkChart };

// After changing a chart: npx vitest run test/docs --update
test('the charts in the manual are drawn from the machines', async () => {
  let page = readFileSync('docs/architecture.md', 'utf8');
  for (const [name, chart] of Object.entries(CHARTS)) {
    const slot = new RegExp(`(<!-- chart: ${name} -->\n\n).*?(\n\n<!-- end -->)`, 's');
    expect(page).toMatch(slot);
    page = page.replace(slot, (_, start, end) => start + draw(chart) + end);
  }
  await expect(page).toMatchFileSnapshot('../docs/architecture.md');
});

test('every link in the manual leads to a file', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const targets = ['README.md', ...pages.map((name) => join('docs', name))].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
