import { PlayerPage } from '../support/player-page';
import {
  BOTH_SHELLS,
  begin,
  exchangeFire,
  expect,
  firstMiss,
  test,
  typing,
} from '../support/match';

async function killAndResume(player: PlayerPage, survivor: PlayerPage): Promise<PlayerPage> {
  const shots = await survivor.log.count();
  await player.window.kill();
  await expect(survivor.prompt).toContainText('Connection lost');

  const reopened = new PlayerPage(await player.window.reopen());
  await reopened.button('Resume').click();
  await expect(reopened.log).toHaveCount(shots);
  await expect(survivor.prompt).not.toContainText('Connection lost');
  return reopened;
}

test('a match outlives each window being killed', BOTH_SHELLS, async ({ pair }) => {
  let { host, guest } = pair;
  await begin(host, guest);
  const [hits, misses] = [await guest.shipCells(), await host.waterCells()];
  const playRound = () =>
    exchangeFire(typing(host, hits.splice(0, 1)), typing(guest, misses.splice(0, 1)));

  await playRound();
  guest = await killAndResume(guest, host);
  await playRound();
  host = await killAndResume(host, guest);
  await playRound();

  await guest.resign();
  await Promise.all([host.reaches('Win'), guest.reaches('Lose')]);
  await expect(host.verdict).toContainText('Fair play');
  await expect(guest.verdict).toContainText('Fair play');
});

test('play goes on after the link drops', async ({ pair: { host, guest, proxy }, openProxy }) => {
  await begin(host, guest);
  async function cutLink(): Promise<void> {
    proxy.cut();
    for (const { prompt } of [host, guest]) await expect(prompt).toContainText('Connection lost');
  }

  await test.step('input works as soon as it is back', async () => {
    await cutLink();
    await expect(host.page.getByRole('timer')).toHaveText(/^[01]:\d\d$/);
    proxy.restore();
    await expect(host.prompt).toContainText('Your turn');
    await host.click(await firstMiss(guest));
    await guest.reaches('Attacking');
  });

  await test.step('a page that is reloaded finds the match as it was', async () => {
    await host.page.reload();
    await host.reaches('Waiting');
    await expect(host.log).toHaveText([/^You \w+ Miss$/]);
  });

  await test.step('the guest dials a new address, and its waiting shot goes out', async () => {
    await cutLink();
    await guest.click(await firstMiss(host));
    await host.page.getByText('Where to find you').click();
    const address = await host.page.getByText(/^127\.0\.0\.1:\d+$/).innerText();
    await guest.textbox('Host’s address, if it changed').fill((await openProxy(address)).address);
    await guest.button('Try this address').click();
    await host.reaches('Attacking');
    await expect(guest.log).toHaveCount(2);
  });
});
