import { RULES } from '../../../src/game/rules';
import { sentence } from '../../../src/game/sentence';
import type { GuestView } from '../../../src/machine/api/guest-view';
import { DEFAULT_PREFERENCES } from '../../../src/machine/api/preferences';
import type { Screen, View } from '../../../src/machine/api/view';
import { expect, type FakeApp } from '../../support/fake-app';
import {
  HABITS,
  LONG_HISTORY,
  RETRY,
  SHORT_HISTORY,
  review,
  reviewOfMelee,
  roundReview,
} from './history';
import {
  AGAINST_COMPUTER,
  AWAY,
  battle,
  chatOf,
  ended,
  midBattle,
  setup,
  wonBattle,
} from './match';
import { meleeScenes } from './melee-scenes';
import { lobby as meleeLobby } from './melee';
import * as menus from './menus';
import { ALONE, CHEATED, CUT_OFF, LAST_RACER, LOBBY, NEW_BEST, OVER, RACING, TIMED } from './race';
import { noticeOf } from './notice';
import { twoPlayersScenes } from './two-players';

/** A screen at its fullest, for the checks that apply to every screen. */
export interface Scene {
  readonly name: string;
  /** Words that show that the scene has been drawn. */
  readonly sign: string;
  readonly screen: Screen;
  readonly rest?: Partial<View>;
  /** Opens whatever the renderer keeps to itself, such as a dialog. */
  readonly open?: (app: FakeApp) => Promise<void>;
}

const press = (name: string) => (app: FakeApp) => app.button(name).click();
const LONG_NAME = { name: 'W'.repeat(24) };

const beforeAMatch = (): Scene[] => [
  { name: 'home', sign: 'Play the computer', screen: menus.home(), rest: LONG_NAME },
  {
    name: 'saved games',
    sign: 'Grace',
    screen: menus.home(
      { over: true, untold: true, delivering: true },
      { opponent: 'Computer', level: 'expert', rules: 'russian' },
      { melee: { rivals: ['Grace', 'Marlin', 'Coral'], urgent: true } },
      {},
      {},
    ),
  },
  {
    name: 'second copy',
    sign: 'Battleship is open twice',
    screen: menus.home({}, {}, {}, {}),
    rest: { secondCopy: true },
  },
  {
    name: 'settings',
    sign: 'None yet',
    screen: menus.home(),
    rest: LONG_NAME,
    open: press('Settings'),
  },
  {
    name: 'settings with a saved fleet',
    sign: 'Forget',
    screen: menus.home(),
    rest: { savedFleets: ['B1h D1h D5h F1h F4h F7h H2h H4h H6h H8h'] },
    open: press('Settings'),
  },
  {
    name: 'keys',
    sign: 'my row B',
    screen: menus.home(),
    open: (app) => app.button('Settings').press('?'),
  },
  { name: 'hosting', sign: 'Waiting for your friend', screen: menus.hosting(), rest: LONG_NAME },
  {
    name: 'hosting, unfolded',
    sign: 'Safety code',
    screen: menus.hosting(),
    async open(app) {
      await app.button('More ways to invite').click();
      await app.button('Friend cannot join?').click();
    },
  },
  {
    name: 'joining',
    sign: 'out of range',
    screen: menus.joining(),
    rest: noticeOf(sentence('address.port-range')),
  },
  { name: 'nearby games', sign: '<b>Grace</b>', screen: menus.CROWDED_NETWORK },
  {
    name: 'joining without the Local Network permission',
    sign: 'keeps Battleship off your network',
    screen: menus.joining({ nearby: { status: 'denied', games: [] } }),
    rest: noticeOf(sentence('link-error.local-network-denied', { address: menus.DIRECT_ADDRESS })),
  },
  {
    name: 'hosting without the Local Network permission',
    sign: 'Not visible nearby',
    screen: { ...menus.hosting(), visibility: 'denied' },
  },
];

function withAServer(): Scene[] {
  const { hosting, battleInRoom, LOST_ROOM, OPEN_ROOM, ROOM_ADDRESS } = menus;
  const joining = (nearby: number, lobby?: ReturnType<typeof menus.lobby>) =>
    menus.joining({
      nearby: { status: 'looked', games: menus.games(nearby, menus.DIRECT_ADDRESS) },
      lobby,
    });
  return [
    {
      name: 'asking for a room',
      sign: 'no server address',
      screen: hosting(),
      rest: noticeOf(sentence('address.no-server'), 'server'),
      open: press('Through a server'),
    },
    { name: 'open room', sign: 'Your room is open', screen: hosting(OPEN_ROOM) },
    {
      name: 'private room',
      sign: 'because your room is private',
      screen: { ...hosting({ ...OPEN_ROOM, listed: false }), visibility: 'private' },
    },
    { name: 'lost room', sign: 'out of reach', screen: hosting(LOST_ROOM) },
    {
      name: 'refused name',
      sign: 'Your name',
      screen: hosting(menus.refusedRoom('offensive-name')),
    },
    { name: 'folded lobby', sign: 'Games on a server', screen: joining(2) },
    { name: 'full lobby', sign: ROOM_ADDRESS, screen: joining(24, menus.lobby(100)) },
    { name: 'silent lobby', sign: 'no answer', screen: joining(24, menus.failedLobby('silent')) },
    { name: 'lost server', sign: 'out of reach', screen: battleInRoom(LOST_ROOM) },
    { name: 'moved room', sign: ROOM_ADDRESS, screen: battleInRoom({ ...OPEN_ROOM, moved: true }) },
  ];
}

function behindARouter(): Scene[] {
  const { hosting, invitation, battleBehindRouter, MAPPED, SHARED_ADDRESS } = menus;
  return [
    { name: 'open port', sign: 'Open until', screen: hosting(undefined, MAPPED) },
    { name: 'shared address', sign: 'carrier NAT', screen: hosting(undefined, SHARED_ADDRESS) },
    {
      name: 'new address',
      sign: menus.PUBLIC_ADDRESS,
      screen: battleBehindRouter({ ...MAPPED, moved: true }),
    },
    {
      name: 'race',
      sign: 'carrier NAT',
      screen: { ...LOBBY, invitation: invitation(undefined, SHARED_ADDRESS) },
    },
  ];
}

function withPhones(): Scene[] {
  const { ROOM_LINK, WIFI_LINK } = menus;
  const open = press('Invite a phone');
  const link = { status: 'reconnecting', invitation: menus.withPhones({ moved: true }) } as const;
  return [
    {
      name: 'a full race, with a choice of links',
      sign: '8 players are here',
      screen: { ...LOBBY, invitation: menus.withPhones({ links: [ROOM_LINK, WIFI_LINK] }) },
      open,
    },
    {
      name: 'a melee on no network',
      sign: 'only on this computer',
      screen: meleeLobby(3, { invitation: menus.withPhones({ links: [menus.LOOPBACK_LINK] }) }),
      open,
    },
    {
      name: 'a lost page',
      sign: 'same Wi-Fi',
      screen: midBattle({ link, wait: AWAY }),
      open: press('Show the code again'),
    },
  ];
}

function inAMatch(): Scene[] {
  const solo = battle('A1 B1', AGAINST_COMPUTER);
  const link = { status: 'reconnecting', address: menus.DIRECT_ADDRESS } as const;
  return [
    {
      name: 'setup',
      sign: 'just press Ready',
      screen: setup(AGAINST_COMPUTER),
      rest: { preferences: DEFAULT_PREFERENCES },
    },
    {
      name: 'setup against the expert',
      sign: 'your last 40 fleets',
      screen: setup({
        ...AGAINST_COMPUTER,
        opponent: { name: 'Computer', computer: true, level: 'expert', ready: true },
        remembered: { ok: true, value: 40 },
        savedFleet: { seen: true },
      }),
    },
    { name: 'how to play', sign: 'Take turns', screen: solo, open: press('How to play') },
    {
      name: 'margins, chat and warnings',
      sign: 'too long to send',
      screen: setup({
        rules: RULES.russian,
        number: 2,
        opponent: { name: 'ليلى', computer: false, ready: false },
        chat: chatOf(['opponent', 'مرحبا 👋']),
        savedFleet: { seen: false, saved: { placed: false, seen: true } },
      }),
      open: (app) => app.textbox('Message').fill('x'.repeat(501)),
    },
    {
      name: 'battle',
      sign: 'Carrier, B1 to B5',
      screen: solo,
      async open(app) {
        await app.textbox('Target').fill('fleet');
        await app.page.keyboard.press('Enter');
      },
    },
    { name: 'leaving', sign: 'Leave the match?', screen: solo, open: press('Leave') },
    {
      name: 'closing',
      sign: 'Close during the match?',
      screen: midBattle(),
      rest: { closing: true },
    },
    {
      name: 'countdown',
      sign: 'Connection lost',
      screen: midBattle({ seat: 'guest', link, wait: AWAY }),
      rest: noticeOf(sentence('address.port-range')),
    },
    { name: 'new port', sign: 'Your address has changed', screen: menus.battleOnNewPort() },
    {
      name: 'host may have moved',
      sign: 'its address has changed',
      screen: midBattle({
        seat: 'guest',
        link: { ...link, error: sentence('outage.host-away') },
        wait: AWAY,
      }),
    },
    {
      name: 'claim',
      sign: 'Keep waiting',
      screen: midBattle({ wait: { ...AWAY, secondsLeft: 0 } }),
    },
    {
      name: 'back from sleep',
      sign: 'may have claimed',
      screen: midBattle({ link, wait: { ...AWAY, secondsLeft: 0, wins: false, absent: true } }),
    },
    {
      name: 'own countdown',
      sign: 'Fire soon',
      screen: midBattle({ deadline: { reason: 'shot', secondsLeft: 42 } }),
    },
    { name: 'end', sign: 'Computer wins', screen: ended(solo, { result: 'lose' }) },
    {
      name: 'victory',
      sign: 'Fair play',
      screen: wonBattle({ expertShots: 44, achievement: { kind: 'first-win' } }),
    },
  ];
}

const afterAMatch = (): Scene[] => [
  { name: 'history', sign: 'Grace', screen: SHORT_HISTORY },
  {
    name: 'long history',
    sign: '10,000',
    screen: LONG_HISTORY,
    rest: noticeOf(sentence('address.port-range')),
  },
  {
    name: 'a second copy’s history',
    sign: 'The first window has the rest',
    screen: SHORT_HISTORY,
    rest: { secondCopy: true },
  },
  {
    name: 'habits',
    sign: 'Where you hide',
    screen: { ...SHORT_HISTORY, habits: HABITS },
    open: press('Your habits'),
  },
  { name: 'review', sign: 'Chance of winning', screen: review() },
  { name: 'review of a round', sign: 'Grace sank the fleet first', screen: roundReview() },
  {
    name: 'retry',
    sign: 'Not scored',
    screen: battle('A1 B1', { ...AGAINST_COMPUTER, retry: RETRY }),
  },
  { name: 'review of a melee', sign: 'Last afloat', screen: reviewOfMelee() },
];

const inARace = (): Scene[] => [
  { name: 'lobby', sign: '8 racers are here', screen: LOBBY },
  { name: 'against the clock', sign: 'Fire at will', screen: TIMED },
  { name: 'a new best', sign: 'You sank the fleet', screen: NEW_BEST },
  { name: 'alone', sign: 'you against', screen: ALONE },
  {
    name: 'sitting out',
    sign: 'Round 12 is on',
    screen: { ...RACING, state: 'Lobby', referee: 'server', shots: [] },
  },
  {
    name: 'countdown',
    sign: 'starts in 3',
    screen: { ...RACING, state: 'Countdown', countdown: 3, shots: [] },
  },
  { name: 'reloading', sign: 'Reloading', screen: { ...RACING, reloading: true } },
  { name: 'cut off', sign: 'Connection lost', screen: CUT_OFF },
  { name: 'standings', sign: 'sank the fleet first', screen: OVER },
  {
    name: 'new limit',
    sign: 'Ada starts the next',
    screen: { ...OVER, mayStart: false, misses: 25 },
  },
  { name: 'cheating referee', sign: 'caught cheating', screen: CHEATED },
];

const aroundARace = (): Scene[] => [
  {
    name: 'menu',
    sign: 'Open room',
    screen: { kind: 'race-menu', opening: false },
    rest: noticeOf(sentence('address.port-range')),
    open: press('Through a server'),
  },
  { name: 'rules', sign: 'After 40 misses', screen: CHEATED, open: press('Rules') },
  { name: 'send away', sign: 'Send Grace away', screen: CHEATED, open: press('Send away') },
  { name: 'invite', sign: 'More ways to invite', screen: CHEATED, open: press('Invite') },
  { name: 'leaving', sign: 'End the race?', screen: CHEATED, open: press('Leave') },
  { name: 'last racer', sign: 'Keep for 60 seconds', screen: LAST_RACER, open: press('Leave') },
];

function onAGuestsPage(): Scene[] {
  const rest = { webGuest: true, ...LONG_NAME };
  const guest = (stage: GuestView['stage'], onServer: boolean): Screen => ({
    kind: 'guest',
    stage,
    onServer,
  });
  return [
    { name: 'welcome', sign: 'is not encrypted', screen: guest('welcome', false), rest },
    { name: 'full', sign: 'Every seat is taken', screen: guest('full', false), rest },
    { name: 'wrong code', sign: 'Try another code', screen: guest('wrong-link', true), rest },
  ];
}

/** A new screen belongs here. Each list is made on demand, since some take real odds. */
export const SCENES = {
  'before a match': beforeAMatch,
  'with a server': withAServer,
  'behind a router': behindARouter,
  'with phones': withPhones,
  "on a guest's page": onAGuestsPage,
  'in a match': inAMatch,
  'after a match': afterAMatch,
  'for two players': twoPlayersScenes,
  'in a race': inARace,
  'around a race': aroundARace,
  'in a melee': meleeScenes,
};

/** Draws a scene afresh, with nothing left open or typed from the one before. */
export async function showScene(app: FakeApp, { sign, screen, rest, open }: Scene): Promise<void> {
  await app.page.keyboard.press('Escape');
  await app.show(menus.home());
  await app.show(screen, rest);
  await open?.(app);
  await expect(app.text(sign).filter({ visible: true }).first()).toBeVisible();
}
