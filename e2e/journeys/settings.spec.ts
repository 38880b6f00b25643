import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/windows';

const DARK = 'rgb(8, 21, 33)';

const sheetOf = ({ page }: PlayerPage) => page.getByRole('dialog', { name: 'Settings' });
const switchOf = (player: PlayerPage, name: string) =>
  sheetOf(player).getByRole('switch', { name });
const choiceOf = (player: PlayerPage, group: string, name: string) =>
  sheetOf(player).getByRole('radiogroup', { name: group }).getByRole('radio', { name });

test('damaged settings give the defaults, and new ones last', async ({
  openWindow,
  temporaryFolder,
}) => {
  const profile = temporaryFolder();
  const damaged = '{"format":"battleship-settings","version":1,"sound":false,"na';
  writeFileSync(join(profile, 'settings.json'), damaged);
  const first = new PlayerPage(await openWindow({ profile }));
  await expect(first.alert).toContainText(/Your settings are damaged.*settings\.json\.damaged-1/);
  await expect(first.button('Mute')).toHaveAttribute('aria-pressed', 'false');

  await first.textbox('Your name').fill('Ada');
  await first.button('Mute').click();
  await first.button('Settings').click();
  await choiceOf(first, 'Theme', 'Dark').check();
  await choiceOf(first, 'Motion', 'Full').check();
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
});
