import { sentence } from '../../src/game/sentence';
import { describeServerError, serverError } from '../../src/machine/protocol/server-error';
import type { JoinInfo, LobbyView, RoomView, Screen } from '../../src/machine/api/view';
import { stagedBattle } from './match-views';

const server = 'battleship.example.org:47110';
const code = '482-913-057';
const address = `battleship.example.org/${code}`;
const invite = `battleship://${address}/${'ab'.repeat(32)}`;
const OPEN: RoomView = { server, listed: true, status: 'open', code, address };

const troubled = (cause: RoomView['cause']) => ({
  cause,
  error: describeServerError(serverError(cause), server),
});

function invitation(room: RoomView): JoinInfo {
  const addresses = [
    ...(room.address ? [{ label: sentence('address-label.server'), address }] : []),
    { label: sentence('network.wifi'), address: '192.0.2.7:47110' },
    { label: sentence('network.loopback'), address: '127.0.0.1:47110' },
  ];
  return { addresses, port: 47110, invite, safetyCode: '1234 5678 9012', room };
}

function hosting(room: RoomView): Screen {
  return { kind: 'hosting', rules: 'classic', visibility: 'visible', invitation: invitation(room) };
}

const games = (count: number, at: string) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    name: `Captain ${id + 1}`,
    address: at,
    offer: { rules: 'classic', invite } as const,
  }));

function joining(lobby: LobbyView | undefined, nearby: number): Screen {
  const looked = { status: 'looked', games: games(nearby, '192.0.2.7:47110') } as const;
  return { kind: 'joining', address: '', recent: [], connecting: false, nearby: looked, lobby };
}

function battle(room: RoomView): Screen {
  const link = { status: 'reconnecting', invitation: invitation(room) } as const;
  const wait = { reason: 'away', secondsLeft: 42, wins: true, patient: false } as const;
  return { ...stagedBattle(12), seat: 'host', link, wait };
}

const LOST: RoomView = { ...OPEN, status: 'reopening', ...troubled('absent') };
const REFUSED: RoomView = { server, listed: true, status: 'failed', ...troubled('offensive-name') };
const FULL: LobbyView = { server, status: 'listed', games: games(100, address) };
const SILENT: LobbyView = { server, status: 'failed', games: [], ...troubled('silent') };

/** The fullest that each screen gets with a server. `sign` must be in sight. */
export const SERVER_SCENES = [
  { name: 'open room', sign: code, screen: hosting(OPEN) },
  { name: 'lost room', sign: 'out of reach', screen: hosting(LOST) },
  { name: 'refused name', sign: 'Your name', screen: hosting(REFUSED) },
  { name: 'folded lobby', sign: 'Server lobby', screen: joining(undefined, 2) },
  { name: 'full lobby', sign: address, screen: joining(FULL, 24) },
  { name: 'silent lobby', sign: 'no answer', screen: joining(SILENT, 24) },
  { name: 'lost server', sign: 'out of reach', screen: battle(LOST) },
  { name: 'moved room', sign: address, screen: battle({ ...OPEN, moved: true }) },
];
