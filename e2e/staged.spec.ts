import type { Page } from '@playwright/test';
import { RULES } from '../src/game/rules';
import type { Intent } from '../src/machine/intent';
import type { MatchView, View } from '../src/machine/view';
import { expect, test as base } from './support/match';

const MATCH: MatchView = {
  kind: 'match',
  state: 'Waiting',
  seat: 'host',
  rules: RULES.classic,
  number: 1,
  score: { me: 0, opponent: 0 },
  opponent: { name: '<b>Grace</b>', computer: false, ready: true },
  shots: [{ by: 'me', cell: 16, result: 'miss' }],
  link: { status: 'connected' },
};

interface Stage {
  readonly page: Page;
  readonly intents: Intent[];
  show(change: Partial<MatchView>): void;
}

/** Stands in for the application, for what takes a real one minutes or a cheat to reach. */
const test = base.extend<{ stage: Stage }>({
  stage: async ({ openWindow }, use) => {
    const { page } = await openWindow();
    const intents: Intent[] = [];
    let send: ((frame: string) => void) | undefined;
    await page.routeWebSocket(/socket$/, (socket) => {
      socket.onMessage((frame) => intents.push(JSON.parse(String(frame))));
      send = (frame) => socket.send(frame);
    });
    await page.reload();
    await expect.poll(() => send).toBeDefined();
    await use({
      page,
      intents,
      show(change) {
        const view: View = { name: 'Ada', closing: false, screen: { ...MATCH, ...change } };
        send?.(JSON.stringify(view));
      },
    });
  },
});

test('an absence counts down to a choice', { tag: '@browser' }, async ({ stage }) => {
  const { page, intents, show } = stage;
  const wait = { reason: 'away', secondsLeft: 42, wins: true, patient: false } as const;
  const claim = page.getByRole('button', { name: 'Claim the win' });
  const keepWaiting = page.getByRole('button', { name: 'Keep waiting' });

  show({ wait });
  await expect(page.getByRole('timer')).toHaveText('0:42');
  await expect(claim).toBeHidden();

  show({ wait: { ...wait, secondsLeft: 0 } });
  await keepWaiting.click();
  show({ wait: { ...wait, secondsLeft: 0, patient: true } });
  await expect(keepWaiting).toBeHidden();
  await claim.click();
  await expect.poll(() => intents).toEqual([{ type: 'keep-waiting' }, { type: 'claim' }]);

  show({ state: 'Start', wait: { ...wait, secondsLeft: 0, wins: false } });
  await expect(page.getByRole('button', { name: 'End the game' })).toBeVisible();
});

test('a lie is named and marked', { tag: '@browser' }, async ({ stage: { page, show } }) => {
  const cheat = { kind: 'false-miss', by: 'guest', shot: { number: 1, cell: 16 } } as const;
  const outcome = { result: 'win', reason: 'cheated', verdict: 'cheated', counts: true } as const;
  show({
    state: 'Win',
    ending: { ...outcome, cheat, rematch: 'unavailable', opponentLeft: false },
  });

  await expect(page.getByText('<b>Grace</b> lied. Shot 1, at B7, was answered')).toBeVisible();
  const flag = await page.locator('.lie-flag rect').boundingBox();
  const cell = await page.getByRole('gridcell', { name: 'B7, miss' }).boundingBox();
  expect(flag?.x).toBeCloseTo(cell?.x ?? NaN, -1);
  expect(flag?.y).toBeCloseTo(cell?.y ?? NaN, -1);
});
