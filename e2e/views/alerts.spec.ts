import { RULES } from '../../src/game/rules';
import { OLD_HAND, expect, test } from '../support/fake-app';
import { minimise, watchNotifications } from '../support/notifications';
import { battle, setup } from './screens/match';
import { hosting } from './screens/menus';
import { LOBBY, RACING } from './screens/race';

test.describe('a minimised window', () => {
  const opponent = { name: '<b>Grace</b>', computer: false, ready: true };

  test.beforeEach(({ app }) => app.page.context().grantPermissions(['notifications']));

  test('calls once for a guest, until it has the focus again', async ({ app }) => {
    const { titles } = await watchNotifications(app.page);
    await app.show(hosting());
    const restore = await minimise(app.page);
    await app.show(setup({ opponent }));
    await expect(app.page).toHaveTitle('● Guest arrived – Battleship');

    await restore();
    await expect(app.page).toHaveTitle('Battleship');
    await app.show(battle('', { opponent }));
    expect(await titles()).toEqual(['<b>Grace</b> has joined your game']);
  });

  test('calls once for a turn, however many shots it has', async ({ app }) => {
    const show = (cells: string) => app.show(battle(cells, { opponent, rules: RULES.streak }));
    const { titles } = await watchNotifications(app.page);
    await show('A1');
    await minimise(app.page);
    await show('A1 A7');
    await expect(app.page).toHaveTitle('● Your turn – Battleship');

    await show('A1 A7 B1');
    await show('A1 A7 B1 A2');
    await expect(app.page).toHaveTitle('Battleship');
    expect(await titles()).toEqual(['Your turn against <b>Grace</b>']);
  });

  test('calls once for a round of a race', async ({ app }) => {
    const round = { ...RACING, round: 1 };
    const { titles } = await watchNotifications(app.page);
    await app.show(LOBBY);
    await minimise(app.page);
    await app.show({ ...round, state: 'Countdown', countdown: 3, shots: [] });
    await expect(app.page).toHaveTitle('● Round starting – Battleship');

    await app.show({ ...round, shots: [] });
    await app.show(round);
    expect(await titles()).toEqual(['Round 1 of the race is starting']);
  });
});

declare const tones: OscillatorNode[];

test('sounds start when on and not when muted, and audio rests between', async ({ app }) => {
  const { page } = app;
  await page.evaluate(() => {
    Object.assign(window, { tones: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      tones.push(this);
      start.call(this, time);
    };
  });
  const audio = () => page.evaluate(() => tones[0]?.context.state);

  const muted = { preferences: { ...OLD_HAND, sound: false } };
  await app.show(battle(), muted);
  await app.show(battle('A1'), muted);
  await app.button('Mute').click();
  await app.expectIntents({ type: 'prefer', change: { sound: true } });
  await app.show(battle('A1'));
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate(() => tones.length)).toBe(0);

  await app.stopClock();
  await app.show(battle('A1 A7'));
  await expect.poll(audio).toBe('running');
  await page.clock.runFor(10_000);
  await expect.poll(audio).toBe('suspended');
});
