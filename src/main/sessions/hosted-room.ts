import { createActor, type ActorRefFrom } from 'xstate';
import { succeed, type Result } from '../../game/result';
import { describeLinkError, serverCause } from '../../machine/protocol/link-error';
import type { AnySession, Handle } from '../../machine/app/services';
import type { ServerRoomConfig } from '../../machine/protocol/handshake';
import { roomChart, statusOf, type RoomInput } from '../../machine/room/chart';
import type { RoomView } from '../../machine/api/view';
import {
  formatAddress,
  formatInvite,
  formatServer,
  parseServer,
  type Address,
} from '../net/address/address';
import { ownAddress } from '../net/address/bind';
import { formatRoomLink } from '../net/address/web-link';
import type { RoomState } from '../net/relay/frame';
import { RoomHost, type RoomHostOptions } from '../net/relay/room-host';
import { createConnector } from '../net/tls/resolve-and-connect';
import type { SessionDeps } from './deps';
import type { OpenPort } from './open-port';

/** What a room needs to know of the game that it leads to. */
export interface RoomUser {
  /** The room that the game had when it was opened. */
  readonly saved: ServerRoomConfig | undefined;
  store(server: ServerRoomConfig | undefined): void;
  /** Someone has a seat, and may have no other way back to it. */
  hasGuest(): boolean;
  state(listed: boolean): RoomState;
}

/** A room on a server: one more way to the port that a host or a member has open anyway. */
export class HostedRoom {
  /** What a handle offers of it. */
  readonly controls: Pick<Handle, 'server' | 'openRoom' | 'leaveRoom'> = {
    server: () => {
      const view = this.view();
      return view?.status === 'open' ? view.server : undefined;
    },
    openRoom: (address, listed) => this.open({ address, listed }),
    leaveRoom: () => {
      this.close();
      this.user.store(undefined);
    },
  };

  private readonly chart: ActorRefFrom<typeof roomChart>;
  private readonly options: Omit<RoomHostOptions, 'server' | 'state'>;
  private wanted: { server: Address; listed: boolean; host: RoomHost } | undefined;

  constructor(
    deps: SessionDeps,
    private readonly opened: OpenPort,
    session: AnySession,
    private readonly user: RoomUser,
  ) {
    const { timing, bind } = deps;
    const { clock } = timing;
    const localListener = { host: ownAddress(bind), port: opened.listener.port };
    this.options = { connect: createConnector(deps), timing, localListener };
    const input: RoomInput = {
      env: { clock, random: Math.random },
      hold: (room, held) => this.current.host.hold(room, held),
      hasGuest: () => user.hasGuest(),
      remember: (room) => {
        const { server, listed } = this.current;
        user.store({ address: formatServer(server), listed, room });
      },
      forget: () => {
        user.store(undefined);
      },
    };
    this.chart = createActor(roomChart, { input, clock }).start();
    this.chart.subscribe(session.refresh);

    session.subscribe(() => {
      if (this.chart.getSnapshot().context.moved && session.linkState.connected) {
        this.chart.send({ type: 'guest-connected' });
      }
    });
    if (user.saved) this.open(user.saved);
  }

  view(): RoomView | undefined {
    const snapshot = this.chart.getSnapshot();
    const status = statusOf(snapshot);
    if (!status) return undefined;
    const { server, listed, host } = this.current;
    const { fingerprint } = this.opened;
    const { error, moved, room } = snapshot.context;
    const code = status === 'failed' ? undefined : room?.code;
    const address = code && formatAddress({ ...server, room: code });
    return {
      server: formatServer(server),
      listed,
      status,
      error: error && describeLinkError(error, formatServer(server)),
      cause: serverCause(error),
      ...(address && {
        code,
        moved,
        address,
        invite: formatInvite(address, fingerprint),
        link: host.webBase && formatRoomLink(host.webBase, code, fingerprint),
      }),
    };
  }

  /** Tells the server, if the room's state has changed. */
  update(): void {
    this.wanted?.host.update();
  }

  /** Lets the room go for now. A resumed game opens it again. */
  close(): void {
    this.chart.send({ type: 'close' });
    this.wanted?.host.close();
  }

  private open({ address, listed, room }: ServerRoomConfig): Result<void> {
    const parsed = parseServer(address);
    if (!parsed.ok) return parsed;
    const server = parsed.value;
    this.wanted?.host.close();
    const host = new RoomHost({ ...this.options, server, state: () => this.user.state(listed) });
    this.wanted = { server, listed, host };
    this.chart.send({ type: 'open', room });
    return succeed(undefined);
  }

  private get current(): NonNullable<HostedRoom['wanted']> {
    if (!this.wanted) throw new Error('No room has been asked for');
    return this.wanted;
  }
}
