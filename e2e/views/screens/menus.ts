import { sentence } from '../../../src/game/sentence';
import type {
  HomeView,
  HostingView,
  InternetView,
  JoinInfo,
  JoiningView,
  ListedGame,
  LobbyView,
  MatchView,
  RoomView,
  SavedSeries,
  WebInviteView,
} from '../../../src/machine/api/view';
import { describeServerError, serverError } from '../../../src/machine/protocol/server-error';
import { AWAY, midBattle } from './match';

export const DIRECT_ADDRESS = '192.0.2.7:47110';
export const INVITE = `battleship://${DIRECT_ADDRESS}/${'ab'.repeat(32)}`;
export const SERVER = 'battleship.example.org:47110';
export const ROOM_CODE = '482-913-057';
export const ROOM_ADDRESS = `battleship.example.org/${ROOM_CODE}`;

export function home(...saved: Partial<SavedSeries>[]): HomeView {
  const series = { opponent: 'Grace', score: { me: 0, opponent: 0 }, matchNumber: 1, shots: 9 };
  return {
    kind: 'home',
    saved: saved.map((change, index) => ({
      ...{ id: String(index), ...series, rules: 'classic', over: false, playedAt: index * 60_000 },
      ...change,
    })),
  };
}

type Cause = NonNullable<RoomView['cause']>;

export const OPEN_ROOM: RoomView = {
  server: SERVER,
  listed: true,
  status: 'open',
  code: ROOM_CODE,
  address: ROOM_ADDRESS,
};

export const LOST_ROOM: RoomView = {
  ...OPEN_ROOM,
  status: 'reopening',
  cause: 'absent',
  error: describeServerError(serverError('absent'), SERVER),
};

export const refusedRoom = (cause: Cause): RoomView => ({
  server: SERVER,
  listed: true,
  status: 'failed',
  cause,
  error: describeServerError(serverError(cause), SERVER),
});

export const PUBLIC_ADDRESS = '203.0.113.7:47110';
export const MAPPED: InternetView = { status: 'open', address: PUBLIC_ADDRESS };
export const SHARED_ADDRESS: InternetView = {
  status: 'failed',
  fault: 'shared-address',
  ipv6: '[2001:db8:85a3:8d3:1319:8a2e:370:7348]:47110',
};

export function invitation(
  room?: RoomView,
  internet: InternetView = { status: 'closed' },
): JoinInfo {
  const { address: mapped, ipv6 } = internet;
  const addresses = [
    ...(room?.address ? [{ label: sentence('address-label.server'), address: room.address }] : []),
    ...(mapped ? [{ label: sentence('address-label.internet'), address: mapped }] : []),
    { label: sentence('network.wifi'), address: DIRECT_ADDRESS },
    ...(ipv6 ? [{ label: sentence('address-label.internet-ipv6'), address: ipv6 }] : []),
    { label: sentence('network.loopback'), address: '127.0.0.1:47110' },
  ];
  const invite = INVITE.replace(DIRECT_ADDRESS, room?.address ?? mapped ?? DIRECT_ADDRESS);
  const web = { status: 'closed', links: [] } as const;
  return { addresses, port: 47110, invite, safetyCode: '1234 5678 9012', room, internet, web };
}

export const hosting = (room?: RoomView, internet?: InternetView): HostingView => ({
  kind: 'hosting',
  rules: 'classic',
  visibility: 'visible',
  invitation: invitation(room, internet),
});

const TOKEN = 'pZ3kq8Xw1LmN5vB7cR2tYg';
const linkAt = (label: LinkLabel, address: string) => ({ label: sentence(label), address });
type LinkLabel = `network.${'wifi' | 'loopback'}` | 'address-label.server';

export const WIFI_LINK = linkAt('network.wifi', `http://192.0.2.7:47111/${TOKEN}/`);
export const LOOPBACK_LINK = linkAt('network.loopback', `http://127.0.0.1:47111/${TOKEN}/`);
export const ROOM_LINK = linkAt(
  'address-label.server',
  `https://${ROOM_ADDRESS}/?k=${'ab'.repeat(32)}`,
);

/** An invitation that phones can take up. */
export const withPhones = (change?: Partial<WebInviteView>): JoinInfo => ({
  ...invitation(),
  web: { status: 'open', links: [WIFI_LINK, LOOPBACK_LINK], ...change },
});

/** A match whose host is cut off from the guest who came through this room. */
export const battleInRoom = (room: RoomView): MatchView =>
  midBattle({ link: { status: 'reconnecting', invitation: invitation(room) }, wait: AWAY });

/** A match whose host was resumed on another port. */
export const battleOnNewPort = (room?: RoomView): MatchView =>
  midBattle({
    link: { status: 'reconnecting', invitation: { ...invitation(room), moved: true } },
    wait: AWAY,
  });

/** A match whose host is cut off from the guest who came through its router. */
export const battleBehindRouter = (internet: InternetView): MatchView =>
  midBattle({
    link: { status: 'reconnecting', invitation: invitation(undefined, internet) },
    wait: AWAY,
  });

export const games = (count: number, address: string): ListedGame[] =>
  Array.from({ length: count }, (_, id) => ({
    id,
    name: `Captain ${id + 1}`,
    address,
    offer: { rules: 'classic', invite: INVITE },
  }));

export const lobby = (count: number): LobbyView => ({
  server: SERVER,
  status: 'listed',
  games: games(count, ROOM_ADDRESS),
});

export const failedLobby = (cause: Cause): LobbyView => ({
  ...lobby(0),
  status: 'failed',
  error: describeServerError(serverError(cause), SERVER),
});

export const joining = (change?: Partial<JoiningView>): JoiningView => ({
  kind: 'joining',
  address: '',
  recent: [],
  connecting: false,
  nearby: { status: 'looked', games: [] },
  ...change,
});

/** As many games as are ever listed nearby. All but the first two take another version of the app. */
export const CROWDED_NETWORK = joining({
  nearby: {
    status: 'looked',
    games: [
      {
        ...{ id: 1, name: '<b>Grace</b>', address: DIRECT_ADDRESS },
        offer: { rules: 'salvo', invite: INVITE },
      },
      {
        ...{ id: 2, name: 'Alan', address: '192.0.2.9:47110' },
        offer: { rules: 'race', invite: INVITE },
        race: { racers: 7, names: ['Alan', 'ليلى', 'W'.repeat(24), 'Barbara'], round: 2 },
      },
      {
        ...{ id: 3, name: 'Edsger', address: '192.0.2.8:47110' },
        offer: { rules: 'melee', invite: INVITE },
        melee: {
          tag: '0f'.repeat(8),
          players: 5,
          names: ['Edsger', 'Bo', 'Marlin', 'Coral'],
          playing: true,
        },
      },
      ...Array.from({ length: 21 }, (_, n) => ({
        id: n + 4,
        name: `${'W'.repeat(21)} ${n}`,
        address: `192.0.2.${n + 10}:47110`,
      })),
    ],
  },
});
