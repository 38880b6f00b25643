import { expect, test } from '../support/match';
import { PlayerPage } from '../support/player-page';
import { STOP_SIGNALS } from '../support/shells';

test('a match is kept on leaving and on a signal, until it is discarded', async ({ solo }) => {
  let ada = solo;
  await ada.button('Ready').click();
  await ada.reaches('Attacking');
  await ada.click(0);
  await expect(ada.log).toHaveCount(2);
  const log = await ada.log.allTextContents();

  async function keep(): Promise<void> {
    await ada.button('Leave').click();
    await ada.button('Keep for later').click();
  }
  async function resume(): Promise<void> {
    await expect(ada.button('Resume')).toHaveAccessibleDescription(
      /Computer.*Normal · Classic rules.*2 shots/,
    );
    await ada.button('Resume').click();
    await expect(ada.log).toHaveText(log);
  }

  await keep();
  await resume();

  for (const signal of STOP_SIGNALS) {
    ada.window.process.kill(signal);
    await expect.poll(() => ada.window.process.exitCode).toBe(0);
    ada = new PlayerPage(await ada.window.reopen());
    await resume();
  }

  await keep();
  await ada.button('Play the computer').click();
  await ada.button('Ready').click();
  await keep();
  for (const left of [2, 1]) {
    await ada.button('Discard').first().click();
    await ada.button('Keep it').click();
    await expect(ada.button('Resume')).toHaveCount(left);
    await ada.button('Discard').first().click();
    await ada.button('Yes, discard').click();
    await expect(ada.button('Resume')).toHaveCount(left - 1);
  }
});
