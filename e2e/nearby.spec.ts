import type { NearbyView } from '../src/machine/api/view';
import { checkAccessibility } from './support/a11y-check';
import { expect, test } from './support/fake-app';

const INVITE = `battleship://192.0.2.7:47110/${'ab'.repeat(32)}`;

test('a nearby game is joined with one click', { tag: '@browser' }, async ({ fakeApp }) => {
  const { page, intents, present } = fakeApp;
  const show = (nearby: NearbyView) =>
    present({ kind: 'joining', address: '', recent: [], connecting: false, nearby });
  const list = page.getByRole('region', { name: 'Nearby games' });
  await page.setViewportSize({ width: 900, height: 600 });

  show({ status: 'off', games: [] });
  await list.getByRole('button', { name: 'Turn on' }).click();
  await expect.poll(() => intents).toEqual([{ type: 'prefer', change: { discovery: true } }]);
  show({ status: 'looked', games: [] });
  await expect(list).toContainText('None found');

  const offer = { rules: 'salvo', invite: INVITE } as const;
  const others = Array.from({ length: 23 }, (_, n) => ({
    id: n + 2,
    name: `${'W'.repeat(21)} ${n}`,
    address: `192.0.2.${n + 10}:47110`,
  }));
  const grace = { id: 1, name: '<b>Grace</b>', address: '192.0.2.7:47110', offer };
  show({ status: 'looked', games: [grace, ...others] });
  await expect(list.getByRole('listitem')).toHaveCount(24);
  await expect(list).toBeInViewport({ ratio: 1 });

  const tools = await page.getByRole('region', { name: 'Tools' }).boundingBox();
  expect((await list.boundingBox()).y).toBeGreaterThanOrEqual(tools.y + tools.height);
  await checkAccessibility(page, 'nearby games');

  const another = list.getByRole('button', { name: 'Another version' }).first();
  await expect(another).toBeDisabled();
  await another.dispatchEvent('click');
  await list.getByRole('button', { name: '<b>Grace</b> Salvo rules 192.0.2.7:47110' }).click();
  await expect.poll(() => intents.slice(1)).toEqual([{ type: 'join', address: INVITE }]);
});
