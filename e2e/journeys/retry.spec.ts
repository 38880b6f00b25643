import { writeRecordFile } from '../../test/support/records';
import { expect, test } from '../support/match';
import { PlayerPage } from '../support/player-page';

/** J2, with which Ada wins the recorded match. */
const LAST_CELL = 91;

test('a match is retried from a step of its review', async ({ openWindow, temporaryFolder }) => {
  const profile = temporaryFolder();
  writeRecordFile(profile, 'game.json');
  const ada = new PlayerPage(await openWindow({ profile }));
  const { page } = ada;
  const step = page.getByRole('slider', { name: 'Shot' });

  await page.getByRole('button', { name: 'History' }).click();
  await ada.button('Review').click();
  await step.press('End');
  await step.press('ArrowLeft');
  const last = await step.inputValue();
  const shots = String(Number(last) + 1);

  await test.step('it goes on before the last shot, with no word of the earlier ones', async () => {
    await ada.button('Retry from here').click();
    await ada.reaches('Attacking');
    await expect(page.getByRole('banner')).toContainText(`Retry from shot ${shots}`);
    await expect(ada.region('Not scored')).toBeVisible();
    await expect(ada.heard).toHaveText([/^Retry from shot \d+\. This is practice/]);
    await expect(ada.heard).not.toContainText(/hit|miss/i);
  });

  await test.step('a reload keeps it, and the end is set beside the original', async () => {
    await page.reload();
    await ada.reaches('Attacking');
    await ada.type(LAST_CELL);
    await expect(ada.result).toContainText(`${shots} shots, just as in the original game`);
  });

  await test.step('it is tried again, and left for the same step without a question', async () => {
    await ada.button('Try again').click();
    await ada.reaches('Attacking');
    await ada.button('Back to the review').click();
    await expect(step).toHaveValue(last);
  });
});
