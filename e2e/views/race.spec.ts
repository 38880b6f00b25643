import { sentence } from '../../src/game/sentence';
import { cellsOf } from '../../src/game/ship';
import type { RaceView } from '../../src/machine/api/race-view';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import { at } from './screens/match';
import { SERVER } from './screens/menus';
import {
  ALONE,
  CHEATED,
  CUT_OFF,
  LAST_RACER,
  LOBBY,
  NEW_BEST,
  OVER,
  RACING,
  TIMED,
} from './screens/race';
import { noticeOf } from './screens/notice';

const MENU = { kind: 'race-menu', opening: false } as const;

test('a race on a server is asked for, and a refusal is shown in the form', async ({ app }) => {
  await app.show(MENU, noticeOf(sentence('address.no-server'), 'server'));
  await app.button('Through a server').click();
  await expect(app.region('Through a server').getByRole('alert')).toContainText(
    'no server address',
  );

  await app.textbox('Server address').fill(SERVER);
  await app.page.getByRole('radio', { name: 'Listed' }).check();
  await app.button('Open room').click();
  await app.expectIntents({ type: 'host-race', where: 'server', server: SERVER, listed: true });
});

test('a race alone is played and followed by keyboard', async ({ app }) => {
  const { keyboard } = app.page;
  const heard = app.page.locator('.live-region');
  async function press(name: string): Promise<void> {
    await app.tabTo(app.button(name));
    await keyboard.press('Enter');
  }
  async function startRound(round: number): Promise<RaceView> {
    await app.expectIntents({ type: 'start-round' });
    const racers = ALONE.racers.map((racer) => ({ ...racer, part: 'racing' }) as const);
    const race = { ...ALONE, round, racers, running: true, mayStart: false, missesLeft: 1 };
    await app.show({ ...race, state: 'Countdown', countdown: 3 });
    await app.show({ ...race, state: 'Aiming' });
    await expect(app.cell('Enemy waters', at('A1'))).toBeFocused();
    return race;
  }

  await app.show(MENU);
  await press('Race alone');
  await app.expectIntents({ type: 'host-race', where: 'alone' });
  await app.show(ALONE);
  await expect(app.textbox('Message').or(app.textbox('Your address'))).toHaveCount(0);
  await app.tabTo(app.page.getByRole('slider'));
  await keyboard.press('Home');
  await app.expectIntents({ type: 'allow-misses', misses: 1 });
  await keyboard.press('ArrowRight');
  await app.expectIntents({ type: 'allow-misses', misses: 2 });
  await app.show({ ...ALONE, misses: 2 });
  await expect(app.region('Rules')).toContainText('After 2 misses');

  await press('Start');
  const race = await startRound(1);
  await expect(heard).toContainText(/Round 1 starts in 3\..*Fire at will\./);
  await expect(app.cell('Enemy waters', at('A1'))).toBeEnabled();
  await keyboard.press('Enter');
  await app.expectIntents({ type: 'fire', cell: at('A1') });
  await app.show({
    ...{ ...race, state: 'Over', running: false, mayStart: true, missesLeft: 0 },
    shots: [{ cell: at('A1'), result: 'miss' }],
    racers: race.racers.map((racer) => ({ ...racer, part: 'out', points: -1, total: -1 })),
    ending: { result: 'lose', reason: 'out', verdict: 'verified' },
  });
  await expect(app.log).toHaveText(['You A1 Miss']);
  await expect(app.prompt).toContainText('You ran out of misses.');
  await expect(heard).toContainText(/at A1\..*Defeat.*no wins, and your total is −1\./);
  await expect(app.verdict).toHaveCount(0);

  await press('Next round');
  await startRound(2);
  await app.type(at('B7'));
  await app.button('Leave').click();
  await app.button('Give up').click();
  await app.expectIntents({ type: 'fire', cell: at('B7') }, { type: 'leave' });
});

test('the clock counts by itself and in silence, until the round ends', async ({ app }) => {
  const clock = app.page.getByRole('timer', { name: 'Time' });
  await app.show(TIMED);
  await app.stopClock();
  const startedAt = await app.page.evaluate(() => Date.now());
  await app.show({ ...TIMED, stopwatch: { startedAt } });
  await app.page.clock.runFor(61_000);
  await expect(clock).toHaveText('1:01');
  await expect(app.heard.last()).toHaveText('Fire at will.');

  await app.show(NEW_BEST);
  await app.page.clock.runFor(5000);
  await expect(clock).toHaveText('1:07');
  await expect(app.heard.last()).toContainText(/Your time was 67 seconds\..*Your best yet/);
  await app.button('Review').click();
  await app.expectIntents({ type: 'review' });
});

test('a shot ordered during the reload waits for it', async ({ app }) => {
  const racing = { ...RACING, shots: [{ cell: at('A1'), result: 'miss' }] } as const;
  await app.show({ ...racing, reloading: true });
  await app.click(at('A1'));
  await app.click(at('B7'));
  await expect(app.prompt).toContainText('B7 is next');
  await app.click(at('C1'));
  await expect(app.prompt).toContainText('C1 is next');
  await expect(app.alert).toBeHidden();
  await app.expectIntents();
  await app.show(racing);
  await app.expectIntents({ type: 'fire', cell: at('C1') });

  await test.step('but not into the next round', async () => {
    await app.show({ ...racing, reloading: true });
    await app.click(at('D1'));
    await expect(app.prompt).toContainText('D1 is next');
    await app.show({ ...racing, round: racing.round + 1 });
    await expect(app.prompt).toContainText('Fire at will');
    await app.click(at('A1'));
    await expect(app.alert).toContainText('already fired at A1');
    await app.expectIntents();
  });
});

test('a refused private line comes back, and a muted chat is counted', async ({ app }) => {
  const chat = { lines: [], hidden: 0, open: true };
  await app.show({ ...LOBBY, chat });
  await app.say('@Grace no colon');
  await app.show({ ...LOBBY, chat }, noticeOf(sentence('whisper.no-colon')));
  await expect(app.alert).toContainText('There is no colon');
  await expect(app.textbox('Message')).toHaveValue('@Grace no colon');

  await app.button('Mute chat').click();
  await app.expectIntents(
    { type: 'say', text: '@Grace no colon' },
    { type: 'prefer', change: { chat: false } },
  );
  const preferences = { ...DEFAULT_PREFERENCES, chat: false };
  await app.show({ ...LOBBY, chat: { ...chat, hidden: 2 } }, { preferences });
  await expect(app.page.getByText('2 hidden')).toBeVisible();
});

test('the table follows the rivals, and then ranks them', async ({ app }) => {
  await app.show(RACING);
  await expect(app.racer('Edsger')).toContainText('out');
  await expect(app.racer('Edsger').getByRole('cell').last()).toHaveText('0');
  await expect(app.racer('WWW')).toContainText('away');
  const racers = RACING.racers.map((racer) => ({ ...racer, presence: 'here' }) as const);
  await app.show({ ...RACING, racers });
  await expect(app.page.locator('.live-region')).toContainText('WWW is back.');

  const totals = OVER.racers.map((racer) => ({ ...racer, total: racer.points ?? -2 }));
  await app.show({ ...OVER, racers: totals, mayStart: false });
  await expect(app.prompt).toContainText('Grace sank the fleet first. Ada starts the next round.');
  await expect(app.page.getByRole('rowheader').first()).toHaveText(/^Grace/);
  await expect(app.scoreOf('Grace')).toHaveText(['+1', '+1']);
  await expect(app.scoreOf('Ada')).toHaveText(['−1', '−1']);

  await test.step('a new limit on misses is shown to those who did not set it', async () => {
    await app.show({ ...OVER, mayStart: false, misses: 25 });
    await expect(app.region('Scoreboard')).toContainText('Misses allowed next round (was 40) 25');
  });

  await test.step('the ships that were not sunk are revealed', async () => {
    const shown = await app.cellsNamed('Enemy waters', /^(hit|sunk|[A-Z])/);
    const ships = OVER.ending?.fleet?.flatMap(cellsOf) ?? [];
    expect(new Set(shown)).toEqual(new Set(ships));
  });
});

test('the host sends a racer away, once they have said that they mean it', async ({ app }) => {
  await app.show(LOBBY);
  await app.button('Send away').click();
  await app.button('Send Grace away').click();
  await app.button('Yes, send them away').click();
  await app.expectIntents({ type: 'send-racer-away', id: 2 });
});

test('a late arrival is told to wait, and may leave for good', async ({ app }) => {
  await app.show({ ...RACING, state: 'Lobby', referee: 'server', round: 1, misses: 1, shots: [] });
  await expect(app.prompt).toContainText('Round 1 is on. You are in the next round.');
  await expect(app.region('Rules')).toContainText('After 1 miss ');
  await app.button('Leave').click();
  await app.button('Leave for good').click();
  await app.expectIntents({ type: 'leave' });
});

test('the last racer on a server is told how long the race is kept', async ({ app }) => {
  const dialog = app.page.getByRole('dialog');
  await app.show({ ...RACING, referee: 'server' });
  await app.button('Leave').click();
  await expect(dialog).toContainText('until 60 seconds after the last racer goes');

  await app.show(LAST_RACER);
  await expect(dialog).toContainText('within 60 seconds, the server ends the race');
  await app.button('Keep for 60 seconds').click();
  await app.show(MENU);
  await app.show(LAST_RACER, { closing: true });
  await app.button('Keep for 60 seconds').click();
  await app.expectIntents({ type: 'pause' }, { type: 'close', choice: 'keep' });
});

test('a referee that is out of reach is missed, and then given up', async ({ app }) => {
  await app.show(CUT_OFF);
  await expect(app.prompt).toContainText('The referee cannot be reached.');
  await app.show({
    ...CUT_OFF,
    link: { status: 'closed', error: sentence('outage.referee-gone') },
  });
  await expect(app.prompt).toContainText('The referee has gone');
  await expect(app.page.getByRole('columnheader')).toHaveText([
    'Standings',
    'Wins',
    'Hits',
    'Total',
  ]);
  await app.button('Leave').click();
  await app.expectIntents({ type: 'leave' });
});

test('a referee’s lie is named and marked', async ({ app }) => {
  await app.show(CHEATED);
  const accusation = 'The referee lied. Shot 1, at B7, was answered as a miss';
  await expect(app.verdict).toContainText(accusation);
  await expect(app.page.locator('.live-region')).toContainText(accusation);
  await expect(app.page.locator('.lie-flag')).toBeVisible();
});
