import { createActor, type ActorRefFrom } from 'xstate';
import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { describeLinkError, serverCause } from '../../machine/protocol/link-error';
import type { MatchSession } from '../../machine/match/mode';
import { roomPassOf, type HostInfo, type ServerRoomConfig } from '../../machine/protocol/handshake';
import { roomChart, statusOf, type RoomInput } from '../../machine/room/chart';
import type { RoomView } from '../../machine/api/view';
import {
  formatAddress,
  formatInvite,
  formatServer,
  parseServer,
  type Address,
} from '../net/address/address';
import type { RoomState } from '../net/relay/frame';
import { RoomHost, type RoomHostOptions } from '../net/relay/room-host';

/** A host's room on a server: one more way to the port that it has open anyway. */
export class HostedRoom {
  private readonly chart: ActorRefFrom<typeof roomChart>;
  private wanted: { server: Address; listed: boolean; host: RoomHost } | undefined;

  constructor(
    private readonly session: MatchSession,
    private readonly fingerprint: Hex,
    private readonly options: Omit<RoomHostOptions, 'server' | 'state'>,
  ) {
    const { clock } = options.timing;
    const input: RoomInput = {
      env: { clock, random: Math.random },
      hold: (room, opened) => this.current.host.hold(room, opened),
      hasGuest: () => session.state !== undefined,
      remember: (room) => {
        const { server, listed } = this.current;
        this.store({ address: formatServer(server), listed, room });
      },
      forget: () => {
        this.store(undefined);
      },
    };
    this.chart = createActor(roomChart, { input, clock }).start();
    this.chart.subscribe(session.refresh);

    let { seating } = session;
    session.subscribe(() => {
      // The room's state follows from the seating alone, which a shot does not change.
      if (session.seating !== seating) this.wanted?.host.update();
      seating = session.seating;
      if (this.chart.getSnapshot().context.moved && session.linkState.connected) {
        this.chart.send({ type: 'guest-connected' });
      }
    });
    const { server } = this.seating;
    if (server) this.open(server);
  }

  view(): RoomView | undefined {
    const snapshot = this.chart.getSnapshot();
    const status = statusOf(snapshot);
    if (!status) return undefined;
    const { server, listed } = this.current;
    const { error, moved, room } = snapshot.context;
    const code = status === 'failed' ? undefined : room?.code;
    const address = code && formatAddress({ ...server, room: code });
    return {
      server: formatServer(server),
      listed,
      status,
      error: error && describeLinkError(error, formatServer(server)),
      cause: serverCause(error),
      ...(address && { code, moved, address, invite: formatInvite(address, this.fingerprint) }),
    };
  }

  open({ address, listed, room }: ServerRoomConfig): Result<void> {
    const parsed = parseServer(address);
    if (!parsed.ok) return parsed;
    const server = parsed.value;
    this.wanted?.host.close();
    const host = new RoomHost({ ...this.options, server, state: () => this.state(listed) });
    this.wanted = { server, listed, host };
    this.chart.send({ type: 'open', room });
    return succeed(undefined);
  }

  /** Gives the room up. */
  leave(): void {
    this.close();
    this.store(undefined);
  }

  /** Lets the room go for now. A resumed game opens it again. */
  close(): void {
    this.chart.send({ type: 'close' });
    this.wanted?.host.close();
  }

  private get current(): NonNullable<HostedRoom['wanted']> {
    if (!this.wanted) throw new Error('No room has been asked for');
    return this.wanted;
  }

  private get seating(): HostInfo {
    return this.session.seating as HostInfo;
  }

  private store(server: ServerRoomConfig | undefined): void {
    this.session.changeSeating({ ...this.seating, server });
  }

  private state(listed: boolean): RoomState {
    const { name, rules, opponent } = this.seating;
    if (opponent) return { pass: roomPassOf(opponent.key) };
    return { pass: '', listing: listed ? { name, rules, fingerprint: this.fingerprint } : null };
  }
}
