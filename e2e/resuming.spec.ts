import { PlayerPage } from './support/player-page';
import { begin, exchangeFire, expect, firstMiss, test, typing } from './support/match';

async function killAndResume(player: PlayerPage, survivor: PlayerPage): Promise<PlayerPage> {
  const shots = await survivor.log.count();
  await player.window.kill();
  await expect(survivor.prompt).toContainText('Link dropped');

  const reopened = new PlayerPage(await player.window.reopen());
  await reopened.button('Resume').click();
  await expect(reopened.log).toHaveCount(shots);
  await expect(survivor.prompt).not.toContainText('Link dropped');
  return reopened;
}

test('a match is finished although each window is killed in turn', async ({ pair }) => {
  let { host, guest } = pair;
  await begin(host, guest);
  const [hits, misses] = [await guest.shipCells(), await host.waterCells()];
  const play = (from: number, to: number) =>
    exchangeFire(
      typing(host, hits.slice(from, to)),
      typing(guest, misses.slice(from, Math.min(to, 16))),
    );

  await play(0, 3);
  guest = await killAndResume(guest, host);
  await play(3, 6);
  host = await killAndResume(host, guest);
  await play(6, 17);

  await Promise.all([host.reaches('Win'), guest.reaches('Lose')]);
  await expect(host.summary).toContainText('Verified');
  await expect(guest.summary).toContainText('Verified');
});

test('play goes on after the link drops', async ({ pair: { host, guest, proxy }, openProxy }) => {
  await begin(host, guest);
  const both = [host, guest];

  await test.step('both are told, and nothing moves', async () => {
    await host.textbox('Target').fill('C');
    const place = await host.grid('Enemy waters').boundingBox();
    proxy.cut();
    for (const { prompt } of both) await expect(prompt).toContainText('Link dropped');
    await expect(host.page.getByRole('timer')).toHaveText(/^[01]:\d\d$/);
    await expect(host.textbox('Target')).toBeFocused();
    expect(await host.grid('Enemy waters').boundingBox()).toEqual(place);
  });

  await test.step('input works as soon as it is back', async () => {
    proxy.restore();
    await expect(host.prompt).toContainText('Your turn');
    await expect(host.page.getByRole('timer')).toBeHidden();
    await host.click(await firstMiss(guest));
    await guest.reaches('Attacking');
  });

  await test.step('silence shows on both sides within ten seconds', async () => {
    proxy.hold();
    await Promise.all(
      both.map(({ prompt }) => expect(prompt).toContainText('Link dropped', { timeout: 10_000 })),
    );
  });

  await test.step('the guest dials a new address, and its waiting shot goes out', async () => {
    await guest.click(await firstMiss(host));
    await host.page.getByText('Where to find you').click();
    const address = await host.page.getByText(/^127\.0\.0\.1:\d+$/).innerText();
    await guest.textbox('Host’s address, if it changed').fill((await openProxy(address)).address);
    await guest.button('Try this address').click();
    await host.reaches('Attacking');
    await expect(guest.log).toHaveCount(2);
  });
});

test('a resignation made while the link is down is told by Resume', async ({ pair }) => {
  const { host, guest, proxy } = pair;
  await begin(host, guest);
  proxy.cut();
  await expect(guest.prompt).toContainText('Link dropped');
  await guest.resign();
  await guest.button('Leave').click();
  await expect(guest.page.getByRole('dialog')).toContainText('has not been told');
  await guest.button('Leave anyway').click();
  await expect(guest.button('Resume')).toHaveAccessibleDescription(/tell your opponent/);

  proxy.restore();
  await guest.button('Resume').click();
  await host.reaches('Win');
  await expect(host.summary).toContainText('Verified');
});

test('a series can be kept for later, resumed and discarded', async ({ solo }) => {
  const keep = async () => {
    await solo.button('Leave').click();
    await solo.button('Keep for later').click();
  };
  await solo.button('Ready').click();
  await solo.reaches('Attacking');
  await solo.click(0);
  await expect(solo.log).toHaveCount(2);
  const log = await solo.log.allTextContents();

  await keep();
  await expect(solo.button('Resume')).toHaveAccessibleDescription(/Computer.*2 shots/);
  await solo.button('Resume').click();
  await expect(solo.log).toHaveText(log);

  await keep();
  await solo.button('Discard').click();
  await solo.button('Keep it').click();
  await solo.button('Discard').click();
  await solo.button('Yes, discard').click();
  await expect(solo.button('Resume')).toBeHidden();
});
