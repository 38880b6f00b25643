import { readdirSync } from 'node:fs';
import type { Page, Request } from '@playwright/test';
import { parseCell } from '../../src/game/cell';
import type { Hex, Reveal, ShipOpening } from '../../src/game/commitment';
import { RULES } from '../../src/game/rules';
import { cellsOf, formatPlacement, shipAt } from '../../src/game/ship';
import { readPageMessage, writeSocketMessage } from '../../src/machine/protocol/socket-message';
import { packagePath } from '../../src/main/system/package-root';
import { expect, invitePhone, test } from '../support/phone';

const HOST_FLEET = 'A1h C3v J6h E9v G1h';
const at = (name: string) => parseCell(name).value;

/** All that leaves a page from now on: each message on any socket, and every other request. */
function record(page: Page) {
  const sent: string[] = [];
  const requests: Request[] = [];
  page.on('websocket', (socket) => {
    sent.push(socket.url());
    socket.on('framesent', ({ payload }) => sent.push(payload.toString('latin1')));
  });
  page.context().on('request', (request) => requests.push(request));
  return { sent, requests };
}

/** The game's own message in something that was sent, if it holds one. */
const messageIn = (text: string) =>
  text.startsWith('{') ? JSON.parse(text).frame?.message : undefined;

function holdsSalt(traffic: string, salt: Hex): boolean {
  const bytes = Buffer.from(salt, 'hex');
  const encoded = (['base64url', 'latin1'] as const).map((encoding) => bytes.toString(encoding));
  const spellings = [salt, salt.toUpperCase(), bytes.join(), bytes.toString('base64'), ...encoded];
  return spellings.some((spelling) => traffic.includes(spelling));
}

/** As a message spells a ship's place, or as the notation for fleets does. */
function holdsPlace(traffic: string, ship: ShipOpening): boolean {
  const objects = traffic.match(/\{[^{}]*"orientation"[^{}]*\}/g) ?? [];
  const place = formatPlacement(ship);
  return (
    objects.some((object) => formatPlacement(JSON.parse(object)) === place) ||
    new RegExp(`[" ]${place}[" ]`).test(traffic)
  );
}

/** Which cells' salts, which ships' salts and which ships' places can be found in the traffic. */
function secretsIn(traffic: string, { cellSalts, ships }: Reveal) {
  const where = <Item>(items: readonly Item[], isFound: (item: Item) => boolean) =>
    items.flatMap((item, index) => (isFound(item) ? [index] : []));
  return {
    cellSalts: where(cellSalts, (salt) => holdsSalt(traffic, salt)),
    shipSalts: where(ships, ({ salt }) => holdsSalt(traffic, salt)),
    places: where(ships, (ship) => holdsPlace(traffic, ship)),
  };
}

test('a phone gives away only what has been shot at, until the reveal', async ({
  openPlayer,
  openPhone,
}) => {
  const [ada, phone] = await Promise.all([openPlayer('Ada'), openPhone()]);
  const { sent, requests } = record(phone.page);
  await ada.button('Host a game').click();
  await phone.visit(await invitePhone(ada));
  await phone.joinAs('Bo');
  await phone.button('Random').tap();
  await phone.button('Ready').tap();
  await ada.button('Ready').click();
  await phone.reaches('Waiting');

  // A miss, a hit and a sinking, and then all that a page says when it comes back.
  const fleet = await phone.shipCells();
  const [miss] = await phone.waterCells();
  const [hit] = await phone.cellsNamed('Your fleet', /^Carrier/);
  const shots = [miss, hit, ...(await phone.cellsNamed('Your fleet', /^Destroyer/))];
  for (const [turn, cell] of shots.entries()) {
    await ada.reaches('Attacking');
    await ada.type(cell);
    // Playwright misses a message that is sent during a reload, so the answer comes first.
    await expect(ada.log).toHaveCount(2 * turn + 1);
    if (turn === shots.length - 1) await phone.page.reload();
    await phone.fireAt(turn);
  }
  const during = sent.splice(0);
  await ada.resign();
  await expect(ada.verdict).toContainText('Fair play');

  // The host has checked the reveal against the commitment, so these are the true secrets.
  const { reveal } = sent.map(messageIn).find((message) => message?.type === 'reveal');
  const revealed = reveal.ships.flatMap((ship, i) => cellsOf(shipAt(RULES.classic, i, ship)));
  expect(new Set(revealed)).toEqual(new Set(fleet));

  const headers = await Promise.all(requests.map((request) => request.headersArray()));
  const asked = JSON.stringify([requests.map((request) => request.url()), headers]);
  const destroyer = 4;
  expect(secretsIn([...during, asked].join('\n'), reveal)).toEqual({
    cellSalts: shots.toSorted((a, b) => a - b),
    shipSalts: [destroyer],
    places: [destroyer],
  });

  await test.step('the same search finds every secret in the reveal', () => {
    const { cellSalts, shipSalts, places } = secretsIn(sent.join('\n'), reveal);
    expect([cellSalts.length, shipSalts.length, places.length]).toEqual([100, 5, 5]);
  });

  await test.step('nothing else was sent in which a secret could hide', () => {
    for (const text of during.filter((one) => !/^ws:[^?]*\/socket$/.test(one))) {
      // Reading a message drops any field that the protocol does not have.
      expect(JSON.parse(writeSocketMessage(readPageMessage(text)))).toEqual(JSON.parse(text));
    }
    const kinds = during.flatMap((text) => messageIn(text)?.type ?? []);
    expect(new Set(kinds)).toEqual(new Set(['commit', 'answer', 'shot']));
    expect(requests.length).toBeGreaterThan(2);
    const files = ['', ...readdirSync(packagePath('dist', 'guest'), { recursive: true })];
    const downloads = files.map((file) => `GET ${new URL(file, phone.page.url())}`);
    const made = requests.map((request) => `${request.method()} ${request.url()}`);
    expect(downloads).toEqual(expect.arrayContaining(made));
  });
});

test('a phone catches a host who calls a hit a miss', async ({ openWebBot, openPhone }) => {
  const [{ link }, phone] = await Promise.all([
    openWebBot('--fleet', HOST_FLEET, '--name', '<i>Eve</i>'),
    openPhone(),
  ]);
  await phone.page.routeWebSocket(/socket$/, (page) => {
    page.connectToServer().onMessage((text) => {
      page.send(String(text).replace('"result":"hit"', '"result":"miss"'));
    });
  });
  await phone.visit(link);
  await phone.joinAs('Bo');
  await phone.button('Ready').tap();
  await phone.fireAt(at('B1'));
  await phone.reaches('Attacking');
  await phone.click(at('A1'));

  await phone.reaches('Win');
  await expect(phone.prompt).toContainText('<i>Eve</i> was caught cheating');
  await expect(phone.verdict).toContainText('at A1, was answered as a miss, but a ship was there');
  await expect(phone.verdict).toBeVisible();
});
