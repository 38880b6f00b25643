import { parseCell } from '../../src/game/cell';
import { expect, invitePhone, test } from '../support/phone';
import { scan } from '../support/scan';

const MARKUP = '<img src=x><b>Bo</b>';
const at = (name: string) => parseCell(name).value;

test('a phone scans the code, and keeps its seat through a match and a rematch', async ({
  openPlayer,
  openPhone,
}) => {
  const [ada, first] = await Promise.all([openPlayer('Ada'), openPhone()]);
  let phone = first;
  await ada.button('Host a game').click();
  const link = await invitePhone(ada);
  await phone.visit(link);
  await phone.joinAs(MARKUP);
  await expect(ada.page.getByRole('banner')).toContainText(MARKUP);

  await test.step('a finger moves a ship', async () => {
    await phone.reaches('Setup');
    const [ship] = await phone.cellsNamed('Your fleet', /^Destroyer/);
    const before = await phone.shipCells();
    // The fleet is drawn at random, so this finds room for a Destroyer that lies either way.
    const water = await phone.waterCells();
    const free = water.find(
      (cell) => cell % 10 < 9 && [1, 10].every((step) => water.includes(cell + step)),
    );
    await phone.drag(ship, free);
    await expect(phone.cell('Your fleet', free)).toHaveAccessibleName(/Destroyer/);
    expect(await phone.shipCells()).not.toEqual(before);
  });
  const fleet = await phone.shipCells();
  await phone.button('Ready').tap();
  await ada.button('Ready').click();

  await test.step('they chat with one press each', async () => {
    await ada.button('Good luck').click();
    await phone.button('Chat').tap();
    await phone.button('Thanks').tap();
    await expect(phone.log).toHaveText([/Good luck/, /Thanks/]);
    await expect(ada.log).toHaveText([/Good luck/, `${MARKUP} Thanks`]);
    await phone.button('Chat').tap();
  });

  let turns = 0;
  async function exchangeShots(): Promise<void> {
    await ada.reaches('Attacking');
    await ada.type(fleet[turns]);
    await phone.fireAt(at('A1') + turns++);
    expect(await phone.cellsNamed('Your fleet', /^(?!water)/)).toEqual(fleet);
  }
  await exchangeShots();

  await test.step('a reload, and a closed tab, lose nothing', async () => {
    await phone.page.reload();
    await exchangeShots();

    await phone.page.close();
    await ada.button('Show the code again').click();
    phone = await phone.newTab(await scan(ada.page));
    await expect(ada.page.getByRole('dialog')).toBeHidden();
    await exchangeShots();
  });

  await test.step('a second tab takes the seat over', async () => {
    const older = phone;
    phone = await phone.newTab(link);
    await expect(older.heading('Open in another tab')).toBeVisible();
    await exchangeShots();
  });

  await test.step('both find the match fair, and play another', async () => {
    await ada.resign();
    await phone.reaches('Win');
    await expect(ada.verdict).toContainText('Fair play');
    await expect(phone.verdict).toContainText('Fair play');
    await phone.button('Rematch').tap();
    await ada.button('Rematch').click();
    await phone.button('Ready').tap();
    await ada.button('Ready').click();
    await phone.fireAt(at('J10'));
    await expect(ada.page.getByRole('banner')).toContainText('You 0 – 1');
  });
});

test('a wrong link, a full game and a host that has gone each get a page', async ({
  openWebBot,
  openPhone,
}) => {
  const [{ bot, link }, seated, late] = await Promise.all([openWebBot(), openPhone(), openPhone()]);
  await late.visit(link.replace(/.\/$/, '/'));
  await expect(late.heading('This link leads to no game')).toBeVisible();

  await seated.visit(link);
  await seated.joinAs('Bo');
  await seated.reaches('Setup');
  await late.visit(link);
  await late.joinAs('Cy');
  await expect(late.heading('The game is full')).toBeVisible();

  await bot.stop();
  await late.button('Try again').tap();
  await expect(late.heading('The host has gone')).toBeVisible();
  await expect(seated.prompt).toContainText('Connection lost');
  await seated.button('Chat').tap();
  await expect(seated.region('Connection')).toContainText('The host cannot be reached');
});

test('a phone types a room’s code on a server’s front page', async ({
  openServer,
  openBot,
  openPhone,
}) => {
  const [server, phone] = await Promise.all([openServer('--web-port', '0'), openPhone()]);
  const bot = openBot(['--host', '--server', server.address, '--bind', '127.0.0.1']);
  const [, code] = String((await bot.event('room')).address).split('/');

  await phone.visit(await server.frontPage());
  await phone.textbox('Room code').fill(code.replaceAll('-', ' '));
  await phone.button('Join').tap();
  await phone.joinAs('Bo');
  await phone.button('Ready').tap();
  await phone.fireAt(at('A1'));

  // The room's own link leads to the same seat.
  await phone.visit(String((await bot.event('web')).url));
  await phone.fireAt(at('A2'));
  await phone.resign();
  await expect(phone.verdict).toContainText('Fair play');
  expect(await bot.event('end')).toMatchObject({ result: 'win', verdict: 'verified' });
});
