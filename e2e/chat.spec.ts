import type { PlayerPage } from './support/player-page';
import { begin, expect, firstMiss, test } from './support/match';

async function say(player: PlayerPage, text: string): Promise<void> {
  await player.textbox('Message').fill(text);
  await player.page.keyboard.press('Enter');
}

test('chat carries any text both ways, up to its limit, and can be muted', async ({ pair }) => {
  const { host, guest } = pair;
  const message = host.textbox('Message');

  await test.step('scripts, emoji and markup arrive as text', async () => {
    const lines = ['Привет 你好 👩‍👩‍👧', 'مرحبا!', '<img src=x> <a href="#">http://localhost</a>'];
    for (const line of lines) await say(host, line);
    await expect(guest.log).toHaveText(lines.map((line) => `Ada ${line}`));
    await expect(guest.log.locator('img, a')).toHaveCount(0);
    await expect(guest.log.getByText('مرحبا!')).toHaveCSS('direction', 'rtl');
    await guest.textbox('Message').fill('Ahoy');
    await guest.button('Send').click();
    await expect(host.log.last()).toHaveText('Grace Ahoy');
  });

  await test.step('the limit counts code points, and keeps a longer draft', async () => {
    await say(host, '🚢'.repeat(501));
    await expect(host.alert).toContainText('500 characters');
    await expect(message).toHaveValue('🚢'.repeat(501));
    await expect(message).toHaveAccessibleDescription(/^501 of 500/);
    await say(host, '🚢'.repeat(500));
    await expect(guest.log.last()).toHaveText(`Ada ${'🚢'.repeat(500)}`);
    await expect(message).toHaveValue('');
  });

  await test.step('the latest line stays in view as the window is resized', async () => {
    await say(guest, 'Ahoy again');
    for (const width of [900, 1280, 900]) {
      await guest.page.setViewportSize({ width, height: width * 0.6 + 60 });
      await expect(guest.log.getByText('Ahoy again')).toBeInViewport();
    }
  });

  await test.step('muting hides their lines and counts them', async () => {
    await guest.button('Mute chat').click();
    await say(host, 'Still there?');
    await expect(guest.page.getByText('5 hidden')).toBeVisible();
    await expect(guest.log).toHaveText(['You Ahoy', 'You Ahoy again']);
    await guest.button('Mute chat').click();
    await expect(guest.log).toHaveCount(7);
  });

  await test.step('a line that the application refuses comes back', async () => {
    await pair.proxy.close();
    await expect(host.prompt).toContainText('Link dropped');
    for (let line = 1; !(await host.alert.isVisible()); line++) {
      await say(host, `Line ${line}`);
      await expect(
        host.log.getByText(`Line ${line}`, { exact: true }).or(host.alert),
      ).toBeVisible();
    }
    await expect(host.alert).toContainText('still waiting');
    await expect(message).toHaveValue(/^Line \d+$/);
    await expect(host.log.last()).not.toContainText(await message.inputValue());
  });
});

test('chat and the game keep out of each other’s way', async ({ pair: { host, guest } }) => {
  const message = guest.textbox('Message');
  const fleet = await guest.shipCells();
  async function expectDraft(): Promise<void> {
    await expect(message).toBeFocused();
    await expect(message).toHaveValue('As I was');
  }

  await test.step('r, Space and Enter turn nothing', async () => {
    await guest.cell('Your fleet', fleet[0] ?? 0).hover();
    await message.pressSequentially('r r r\n');
    await expect(guest.log).toHaveText(['You r r r']);
    expect(await guest.shipCells()).toEqual(fleet);
  });

  await test.step('the battle, a line and a shot arrive mid-sentence', async () => {
    await guest.button('Ready').click();
    await message.fill('As I was');
    await host.button('Ready').click();
    await host.reaches('Attacking');
    await say(host, 'Incoming');
    await host.click(await firstMiss(guest));
    await guest.reaches('Attacking');
    await expectDraft();
  });

  await test.step('Space and Enter fire nothing', async () => {
    await guest.cell('Enemy waters', 0).hover();
    await guest.page.keyboard.type(' saying\n');
    const log = ['Grace r r r', 'You Incoming', /^You \w+ Miss$/, 'Grace As I was saying'];
    await expect(host.log).toHaveText(log);
    await guest.reaches('Attacking');
  });

  await test.step('the ending and a rematch keep the draft and the lines', async () => {
    await message.fill('As I was');
    await host.resign();
    await expect(guest.summary).toContainText('Verified');
    await expectDraft();
    await guest.button('Rematch').click();
    await message.focus();
    await host.button('Rematch').click();
    await guest.reaches('Setup');
    await expectDraft();
    await expect(guest.page.getByRole('log')).toContainText(/As I was saying\s*Match 2/);
  });

  await test.step('chat closes when the opponent leaves', async () => {
    await begin(guest, host);
    await host.resign();
    await host.button('Leave').click();
    await expect(message).toBeDisabled();
    await expect(message).toHaveAccessibleDescription(/Chat is closed/);
  });
});
