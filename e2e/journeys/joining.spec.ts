import type { Locator } from '@playwright/test';
import { expect, test } from '../support/match';

async function pasteInto(field: Locator): Promise<string> {
  await field.clear();
  await field.press('ControlOrMeta+V');
  return field.inputValue();
}

test('a guest joins by a copied invite, chats, leaves and is sent away', async ({ openPlayer }) => {
  const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
  await host.host();
  await host.button('Cancel').click();
  await host.page.getByRole('combobox', { name: 'Rules' }).selectOption('salvo');
  const address = await host.host();

  await test.step('the invite lets a guest in, with the same rules and safety code', async () => {
    await host.button('More ways to invite').click();
    const code = await host.page.locator('.safety-code').innerText();
    await host.page.getByRole('button', { name: 'Copy Invite' }).click();

    await guest.button('Join a game').click();
    await expect.poll(() => pasteInto(guest.textbox('Address'))).toContain(`//${address}/`);
    await guest.button('Join').click();
    await guest.page.getByText('Safety code').click();
    await expect(guest.page.getByText(code)).toBeVisible();
    await expect(guest.page.locator('.setup-panel')).toContainText('One shot for each');
  });

  await test.step('chat carries any script, both ways', async () => {
    const line = `Привет 你好 👩‍👩‍👧 مرحبا <img src=x>`;
    await host.say(line);
    await expect(guest.log).toHaveText([`Ada ${line}`]);
    await guest.say('🚢'.repeat(500));
    await expect(host.log).toHaveText([`You ${line}`, `Grace ${'🚢'.repeat(500)}`]);
  });

  await test.step('a guest who leaves is offered the address next time', async () => {
    await guest.button('Leave').click();
    await guest.button('Leave for good').click();
    await expect(host.alert).toContainText('left before the match began');
    await guest.button('Join a game').click();
    await guest.page.getByRole('button', { name: address }).click();
    await guest.reaches('Setup');
  });

  await test.step('the host sends the guest away, and waits for another', async () => {
    await host.button('Send away').click();
    await host.button('Yes, send them away').click();
    await expect(guest.alert).toContainText('The host sent you away');
    await expect(host.textbox('Your address')).toHaveValue(address);
  });
});
