import { sentence } from '../../src/game/sentence';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import { at, battle, chatOf, ended, setup } from './screens/match';
import { noticeOf } from './screens/notice';

test('scripts, emoji and markup are shown as text', async ({ app }) => {
  const lines = ['Привет 你好 👩‍👩‍👧', 'مرحبا!', '<img src=x> <a href="#">http://localhost</a>'];
  await app.show(setup({ chat: chatOf(...lines.map((line) => ['opponent', line] as const)) }));
  await expect(app.log).toHaveText(lines.map((line) => `Grace ${line}`));
  await expect(app.log.locator('img, a')).toHaveCount(0);
  await expect(app.log.getByText('مرحبا!')).toHaveCSS('direction', 'rtl');
});

test('the limit counts code points, and keeps a longer draft', async ({ app }) => {
  const message = app.textbox('Message');
  await app.show(setup());
  await app.say('🚢'.repeat(501));
  await expect(app.alert).toContainText('500 characters');
  await expect(message).toHaveValue('🚢'.repeat(501));
  await expect(message).toHaveAccessibleDescription(/^501 of 500/);

  await message.fill('🚢'.repeat(500));
  await app.button('Send').click();
  await app.expectIntents({ type: 'say', text: '🚢'.repeat(500) });
  await expect(message).toHaveValue('');
});

test('a phrase is said with one press, once, and leaves the draft alone', async ({ app }) => {
  await app.show(setup());
  await app.textbox('Message').fill('As I was');
  await app.button('Good shot').dblclick();
  await app.button('Good game').click();
  await app.expectIntents({ type: 'say', text: 'Good shot' }, { type: 'say', text: 'Good game' });
  await expect(app.textbox('Message')).toHaveValue('As I was');
});

test('the Enter that picks a word in an input method sends nothing', async ({ app }) => {
  await app.show(setup());
  await app.textbox('Message').fill('你');
  // As Safari reports it: after the composition has ended, and with the input method's key code.
  const devTools = await app.page.context().newCDPSession(app.page);
  const enter = { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 229 } as const;
  await devTools.send('Input.dispatchKeyEvent', enter);
  await devTools.detach();
  await app.say('你好');
  await app.expectIntents({ type: 'say', text: '你好' });
});

test('a line that the application refuses comes back', async ({ app }) => {
  await app.show(setup());
  await app.say('Anyone there?');
  await app.show(setup(), noticeOf(sentence('chat.backlog')));
  await expect(app.alert).toContainText('still waiting');
  await expect(app.textbox('Message')).toHaveValue('Anyone there?');
  await expect(app.log).toHaveCount(0);
});

test('the latest line stays in view as the window is resized', async ({ app }) => {
  await app.show(setup({ chat: chatOf(['opponent', 'Ahoy! '.repeat(80)]) }));
  const chat = chatOf(
    ['opponent', 'Ahoy! '.repeat(80)],
    ['opponent', '🚢'.repeat(500)],
    ['me', 'Over'],
  );
  await app.show(setup({ chat }));
  for (const width of [900, 1280, 900]) {
    await app.page.setViewportSize({ width, height: width * 0.6 + 60 });
    await expect(app.log.getByText('Over')).toBeInViewport();
  }
});

test('a muted chat counts the lines that it hides', async ({ app }) => {
  await app.show(setup({ chat: chatOf(['me', 'Ahoy'], ['opponent', 'Boo']) }));
  await app.button('Mute chat').click();
  await app.expectIntents({ type: 'prefer', change: { chat: false } });

  const preferences = { ...DEFAULT_PREFERENCES, chat: false };
  await app.show(setup({ chat: { ...chatOf(['me', 'Ahoy']), hidden: 5 } }), { preferences });
  await expect(app.page.getByText('5 hidden')).toBeVisible();
  await expect(app.log).toHaveText(['You Ahoy']);
  await app.button('Mute chat').click();
  await app.expectIntents({ type: 'prefer', change: { chat: true } });
});

test('keys that are typed into the chat turn nothing and fire nothing', async ({ app }) => {
  await app.show(setup());
  await app.cell('Your fleet', at('B1')).hover();
  await app.textbox('Message').pressSequentially('r r r\n');
  await app.expectIntents({ type: 'say', text: 'r r r' });

  await app.show(battle());
  await app.cell('Enemy waters', at('A1')).hover();
  await app.page.keyboard.type('a b\n');
  await app.expectIntents({ type: 'say', text: 'a b' });
});

test('a draft keeps its text and the focus from Setup to a rematch', async ({ app }) => {
  const message = app.textbox('Message');
  const chat = chatOf(['opponent', 'Incoming']);
  const fought = battle('A1 A7', { chat });
  await app.show(setup());
  await message.fill('As I was');

  for (const screen of [battle(), fought, ended(fought), setup({ number: 2, chat })]) {
    await app.show(screen);
    await app.reaches(screen.state);
    await expect(message).toBeFocused();
    await expect(message).toHaveValue('As I was');
  }
  await expect(app.page.getByRole('log')).toContainText(/Incoming\s*Match 2/);
});

test('chat closes when the opponent leaves', async ({ app }) => {
  const match = battle('', { chat: { ...chatOf(), open: false }, link: { status: 'closed' } });
  await app.show(ended(match, { opponentLeft: true, rematch: 'unavailable' }));
  await expect(app.textbox('Message')).toBeDisabled();
  await expect(app.textbox('Message')).toHaveAccessibleDescription(/Chat is closed/);
  await app.button('Good game').click({ force: true });
  await app.expectIntents();
});

test('a reader who has scrolled back stays there, until they say something', async ({ app }) => {
  const lines = Array.from({ length: 30 }, (_, n) => ['opponent', `Line ${String(n)}`] as const);
  await app.show(setup({ chat: chatOf(...lines) }));
  await expect(app.log.getByText('Line 29')).toBeInViewport();
  await app.log.getByText('Line 0').scrollIntoViewIfNeeded();
  await app.show(setup({ chat: chatOf(...lines, ['opponent', 'More']) }));
  await expect(app.log.getByText('More')).not.toBeInViewport();
  await app.show(setup({ chat: chatOf(...lines, ['opponent', 'More'], ['me', 'Over']) }));
  await expect(app.log.getByText('Over')).toBeInViewport();
});
