import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlayerPage } from './support/player-page';
import { begin, expect, firstMiss, test } from './support/match';

const DARK = 'rgb(8, 21, 33)';
const LIGHT = 'rgb(233, 240, 245)';

const sheetOf = ({ page }: PlayerPage, name = 'Settings') => page.getByRole('dialog', { name });
const switchOf = (player: PlayerPage, name: string) =>
  sheetOf(player).getByRole('switch', { name });
const choiceOf = (player: PlayerPage, group: string, name: string) =>
  sheetOf(player).getByRole('radiogroup', { name: group }).getByRole('radio', { name });

test('settings override the system, and last', async ({ openPlayer }) => {
  const first = await openPlayer('Ada');
  const body = first.page.locator('body');
  await first.page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(body).toHaveCSS('background-color', DARK);
  await first.button('Mute').click();
  await first.button('Settings').click();

  await choiceOf(first, 'Theme', 'Light').check();
  await expect(body).toHaveCSS('background-color', LIGHT);
  await choiceOf(first, 'Theme', 'Dark').check();
  await first.page.emulateMedia({ colorScheme: 'light' });
  await expect(body).toHaveCSS('background-color', DARK);
  await choiceOf(first, 'Motion', 'Full').check();
  await expect(first.page.locator('html')).toHaveAttribute('data-motion', 'full');
  await switchOf(first, 'Chat').click();

  const name = sheetOf(first).getByRole('textbox', { name: 'Your name' });
  await expect(name).toHaveValue('Ada');
  await name.fill('Ada');
  await name.pressSequentially('  King?');
  await first.page.keyboard.press('Escape');
  await expect(first.button('Settings')).toBeFocused();
  await expect(first.textbox('Your name')).toHaveValue('Ada King?');

  const second = new PlayerPage(await first.window.reopen());
  await expect(second.textbox('Your name')).toHaveValue('Ada King?');
  await expect(second.page.locator('body')).toHaveCSS('background-color', DARK);
  await expect(second.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await second.page.keyboard.press('Control+,');
  await expect(choiceOf(second, 'Motion', 'Full')).toBeChecked();
  await expect(switchOf(second, 'Sound')).not.toBeChecked();
  await expect(switchOf(second, 'Chat')).not.toBeChecked();

  const { electron } = second.window;
  if (!electron) return;
  const frame = () =>
    electron.evaluate(({ nativeTheme, BrowserWindow }) => [
      nativeTheme.themeSource,
      BrowserWindow.getAllWindows()[0].getBackgroundColor(),
    ]);
  expect(await frame()).toEqual(['dark', '#081521']);
  await choiceOf(second, 'Theme', 'Light').check();
  await expect.poll(frame).toEqual(['light', '#E9F0F5']);
});

test('a saved fleet is shown, and can be forgotten', async ({ openWindow, temporaryFolder }) => {
  const profile = temporaryFolder();
  const file = join(profile, 'settings.json');
  const savedFleets = ['A1h C3v J6h E9v G1h'];
  writeFileSync(file, JSON.stringify({ format: 'battleship-settings', version: 1, savedFleets }));
  const player = new PlayerPage(await openWindow({ profile }));
  await player.button('Settings').click();
  await expect(sheetOf(player).getByRole('img', { name: savedFleets[0] })).toBeVisible();
  await player.button('Forget').click();
  await expect(sheetOf(player)).toContainText('None yet');
  expect(JSON.parse(readFileSync(file, 'utf8')).savedFleets).toEqual([]);
});

test('damaged settings give the defaults, and are kept', async ({
  openWindow,
  temporaryFolder,
}) => {
  const profile = temporaryFolder();
  const damaged = '{"format":"battleship-settings","version":1,"sound":false,"na';
  writeFileSync(join(profile, 'settings.json'), damaged);
  const player = new PlayerPage(await openWindow({ profile }));
  await expect(player.alert).toContainText('Your settings are damaged');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  const kept = readdirSync(profile).filter((name) => name.includes('damaged'));
  expect(kept.map((name) => readFileSync(join(profile, name), 'utf8'))).toEqual([damaged]);
});

test('the keys stay open, with the focus, while the opponent moves', async ({ pair }) => {
  const { host, guest } = pair;
  await begin(host, guest);
  const water = await firstMiss(guest);
  await guest.textbox('Target').press('?');
  await expect(guest.textbox('Target')).toHaveValue('?');
  await guest.cell('Enemy waters', 0).press('?');
  await expect(sheetOf(guest, 'Keys')).toContainText('Fire at the cell');

  await host.click(water);
  await guest.reaches('Attacking');
  await expect(guest.button('Close')).toBeFocused();
  await guest.page.keyboard.press('Escape');
  await expect(guest.cell('Enemy waters', 0)).toBeFocused();
});
