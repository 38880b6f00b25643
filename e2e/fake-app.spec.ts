import { oddsOf } from '../src/game/odds/odds';
import { RULES } from '../src/game/rules';
import type { MatchView } from '../src/machine/api/view';
import { expect, test } from './support/fake-app';
import { RACE_SCENES, RACING } from './support/race-views';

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

test('an absence counts down to a choice', { tag: '@browser' }, async ({ fakeApp }) => {
  const { page, intents, present } = fakeApp;
  const show = (change: Partial<MatchView>) => present({ ...MATCH, ...change });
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
  await expect(page.getByRole('button', { name: 'End the match' })).toBeVisible();
});

test('a lie is named and marked', { tag: '@browser' }, async ({ fakeApp: { page, present } }) => {
  const cheat = { kind: 'false-miss', by: 'guest', shot: { number: 1, cell: 16 } } as const;
  const outcome = { result: 'win', reason: 'cheated', verdict: 'cheated', counts: true } as const;
  present({
    ...MATCH,
    state: 'Win',
    ending: { ...outcome, cheat, rematch: 'unavailable', opponentLeft: false, recorded: true },
  });

  const accusation = '<b>Grace</b> lied. Shot 1, at B7, was answered';
  await expect(page.getByRole('region', { name: 'Summary' }).getByText(accusation)).toBeVisible();
  await expect(page.locator('.live-region')).toContainText(accusation);
  const flag = await page.locator('.lie-flag rect').boundingBox();
  const cell = await page.getByRole('gridcell', { name: 'B7, miss' }).boundingBox();
  expect(flag?.x).toBeCloseTo(cell?.x ?? NaN, -1);
  expect(flag?.y).toBeCloseTo(cell?.y ?? NaN, -1);
});

test('the coach keeps its map between positions', { tag: '@browser' }, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  const odds = { ...oddsOf({ rules: RULES.classic, shots: [] }), exact: false };
  const tiles = page.locator('.heat-tiles rect');

  present({ ...MATCH, shots: [], coach: { on: true, odds } });
  await expect(tiles).toHaveCount(100);
  await expect(page.getByText('Estimated chance')).toBeVisible();

  present({ ...MATCH, coach: { on: true } });
  await expect(page.getByRole('gridcell', { name: 'B7, miss' })).toHaveAccessibleDescription('');
  await expect(tiles).toHaveCount(99);
});

test('a shot ordered during the reload waits for it', { tag: '@browser' }, async ({ fakeApp }) => {
  const { page, intents, present } = fakeApp;
  const prompt = page.getByRole('status', { name: 'Prompt' });
  const click = (cell: string) => page.getByRole('gridcell', { name: `${cell},` }).click();
  const racing = { ...RACING, shots: [{ cell: 0, result: 'miss' }] } as const;

  present({ ...racing, reloading: true });
  await click('A1');
  await click('B7');
  await expect(prompt).toContainText('B7 is next');
  await click('C1');
  await expect(prompt).toContainText('C1 is next');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(intents).toEqual([]);
  present(racing);
  await expect.poll(() => intents).toEqual([{ type: 'fire', cell: 20 }]);

  // One that is still held when its round ends is not fired in the next.
  present({ ...racing, reloading: true });
  await click('D1');
  await expect(prompt).toContainText('D1 is next');
  present({ ...racing, round: racing.round + 1 });
  await expect(prompt).toContainText('Fire at will');
  await click('A1');
  await expect(page.getByRole('alert')).toContainText('already fired at A1');
  expect(intents).toHaveLength(1);
});

test('a referee’s lie is named and marked', { tag: '@browser' }, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  present(RACE_SCENES['caught cheating']);
  const accusation = 'The referee lied. Shot 1, at B7, was answered as a miss';
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(accusation);
  await expect(page.locator('.live-region')).toContainText(accusation);
  await expect(page.locator('.lie-flag')).toBeVisible();
});
