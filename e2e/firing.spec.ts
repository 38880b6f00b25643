import { formatCell } from '../src/game/cell';
import { begin, expect, firstMiss, test } from './support/match';

test('only a fresh cell, in turn, is ever fired at', async ({ pair: { host, guest, proxy } }) => {
  await begin(host, guest);
  const miss = await firstMiss(guest);
  const name = formatCell(miss);
  const target = host.textbox('Target');

  await test.step('a typo is explained, and kept', async () => {
    await target.fill('K3');
    await host.button('Fire').click();
    await expect(host.alert).toHaveText('That is off the board: rows are A to J.');
    await expect(target).toHaveValue('K3');
  });

  await test.step('two quick clicks while answers are slow make one shot', async () => {
    proxy.hold();
    await host.click(miss);
    await host.click(99);
    await host.reaches('AttackWait');
    proxy.restore();
    await host.reaches('Waiting');
    await expect(host.log).toHaveText([`You ${name} Miss`]);
    await expect(host.alert).toBeHidden();
  });

  await test.step('after a miss and a reload it is still their turn', async () => {
    await host.page.reload();
    await expect(host.cell('Enemy waters', miss)).toHaveAccessibleName(`${name}, miss`);
    await host.click(98);
    await host.type(97);
    await expect(host.alert).toHaveText('It is not your turn yet.');
    await host.reaches('Waiting');
  });

  await test.step('a shot that arrives leaves the draft and the focus alone', async () => {
    await target.fill('J');
    const reply = await firstMiss(host);
    await guest.click(reply);
    await expect(host.prompt).toContainText(`Grace missed at ${formatCell(reply)}.`);
    await expect(host.prompt).toContainText(`You missed at ${name}.`);
    await host.page.keyboard.type('1');
    await expect(target).toBeFocused();
    await expect(target).toHaveValue('J1');
    await expect(host.log).toHaveCount(2);
  });

  await test.step('a repeat is refused with a reason, and the turn is kept', async () => {
    await host.click(miss);
    await expect(host.alert).toContainText(`already fired at ${name}`);
    await host.button('Dismiss').click();
    await expect(host.alert).toBeHidden();
    await host.type(miss);
    await expect(host.alert).toContainText(`already fired at ${name}`);
    await expect(target).toHaveValue(name);

    await target.fill(' 10 j');
    await host.button('Fire').click();
    await expect(host.log.nth(2)).toContainText('You J10');
    await expect(target).toBeEmpty();
    await expect(host.alert).toBeHidden();
  });
});
