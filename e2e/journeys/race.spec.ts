import { MISSES, RELOAD_MS } from '../../src/game/race';
import { HOSTING } from '../support/bot';
import { expect, test } from '../support/match';
import { PlayerPage } from '../support/player-page';
import { hostRace, hunt } from '../support/race';

test('a window referees a round that nobody wins, and ends the race', async ({ openPlayer }) => {
  const [ada, grace] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);

  await test.step('the racers gather, and the host sets the terms', async () => {
    await grace.join(await hostRace(ada));
    await expect(ada.page.getByRole('list', { name: 'Racers' })).toHaveText(/Ada.*Grace/);
    await expect(ada.heard.last()).toContainText('Grace has joined.');
    await expect(grace.prompt).toContainText('Ada starts the race');
    await expect(grace.button('Start')).toBeHidden();
    await ada.page.getByRole('slider', { name: 'Misses allowed' }).fill('1');
    await expect(grace.region('Rules')).toContainText('After 1 miss ');
  });

  await ada.button('Start').click();

  await test.step('they chat, openly and in private', async () => {
    await grace.say('Good luck');
    await grace.say('@ada: the corners');
    await expect(grace.log).toHaveText(['You Good luck', 'You Private, to Ada the corners']);
    await expect(ada.log).toHaveText(['Grace Good luck', 'Grace Private, to you the corners']);
    await expect(ada.page.locator('.live-region')).toContainText('Grace says privately: the');

    await ada.button('Mute chat').click();
    await expect(ada.page.getByText('2 hidden')).toBeVisible();
    await expect(ada.log).toHaveCount(0);
  });

  await test.step('each runs out of misses', async () => {
    await hunt(grace, 1);
    await grace.reaches('Out');
    await expect(ada.racer('Grace')).toContainText('out');
    await hunt(ada, 1);
    for (const racer of [ada, grace]) {
      await expect(racer.prompt).toContainText('No winner');
      await expect(racer.verdict).toContainText('Fair play');
      await expect(racer.scoreOf('Grace')).toHaveText(['−1', '−1']);
    }
  });

  await ada.button('Leave').click();
  await ada.button('End the race').click();
  await expect(grace.prompt).toContainText('The referee has ended the race.');
  await grace.button('Leave').click();
  await expect(grace.button('Host a game')).toBeVisible();
  await expect(grace.button('Resume')).toBeHidden();
});

test('a racer who is killed resumes, and sinks the fleet', async ({ openPlayer, openBot }) => {
  // The bot referees with the shortest reload, and is too slow to fire a shot of its own.
  const terms = `--race 2 --reload ${RELOAD_MS.least} --misses ${MISSES.most} --delay 600000`;
  const referee = openBot([...HOSTING, ...terms.split(' ')]);
  const killed = await openPlayer('Grace');
  await killed.join(`127.0.0.1:${(await referee.event('listening')).port}`);
  const opening = await hunt(killed, 1);

  await killed.window.kill();
  const grace = new PlayerPage(await killed.window.reopen());
  await expect(grace.button('Resume')).toHaveAccessibleDescription(
    /Race at 127.*Round 1 · total 0/,
  );
  await grace.button('Resume').click();
  await expect(grace.log).toHaveCount(opening.length);

  const { length } = await hunt(grace, Infinity, opening);
  await expect(grace.prompt).toContainText(`Victory You sank the fleet in ${length} shots.`);
  await expect(grace.verdict).toContainText('Fair play');
  await expect(grace.page.getByRole('rowheader')).toHaveText([/^Grace/, /^Bot/]);
  await expect(grace.scoreOf('Grace')).toHaveText(['+1', '+1']);
});
