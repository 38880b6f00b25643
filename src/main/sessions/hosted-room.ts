import { createActor, type ActorRefFrom } from 'xstate';
import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { describeLinkError, serverCause } from '../../machine/protocol/link-error';
import type { MatchSession } from '../../machine/match/mode';
import { roomPassOf, type HostInfo, type ServerRoomConfig } from '../../machine/protocol/handshake';
import { roomChart, statusOf, type RoomInput } from '../../machine/room/chart';
import type { RoomView } from '../../machine/api/view';
import { formatAddress, formatInvite, formatServer, parseServer } from '../net/address/address';
import type { RoomState } from '../net/relay/frame';
import { RoomHost, type RoomHostOptions } from '../net/relay/room-host';

/** A host's room on a server: one more way to the port that it has open anyway. */
export class HostedRoom {
  view: RoomView | undefined;
  private running: { host: RoomHost; chart: ActorRefFrom<typeof roomChart> } | undefined;

  constructor(
    private readonly session: MatchSession,
    private readonly fingerprint: Hex,
    private readonly options: Omit<RoomHostOptions, 'server' | 'state'>,
  ) {
    let { seating } = session;
    session.subscribe(() => {
      // The room's state follows from the seating alone, which a shot does not change.
      if (session.seating !== seating) this.running?.host.update();
      seating = session.seating;
      if (this.view?.moved && session.linkState.connected) {
        this.running?.chart.send({ type: 'guest-connected' });
      }
    });
    const { server } = this.seating;
    if (server) this.open(server);
  }

  open({ address: typed, listed, room }: ServerRoomConfig): Result<void> {
    const parsed = parseServer(typed);
    if (!parsed.ok) return parsed;
    const server = parsed.value;
    const address = formatServer(server);
    const { clock, reopenPause } = this.options.timing;
    this.close();

    const host = new RoomHost({ ...this.options, server, state: () => this.state(listed) });
    const input: RoomInput = {
      env: { clock, random: Math.random },
      pause: reopenPause,
      room,
      hold: (wanted, opened) => host.hold(wanted, opened),
      hasGuest: () => !!this.session.state,
      remember: (opened) => {
        this.store({ address, listed, room: opened });
      },
      forget: () => {
        this.store(undefined);
      },
    };
    const chart = createActor(roomChart, { input, clock });
    this.running = { host, chart };
    chart.subscribe((snapshot) => {
      const { error, moved = false } = snapshot.context;
      const status = statusOf(snapshot);
      const code = status === 'failed' ? undefined : snapshot.context.room?.code;
      const place = code && formatAddress({ ...server, room: code });
      const invite = place && formatInvite(place, this.fingerprint);
      this.view = {
        server: address,
        listed,
        status,
        error: error && describeLinkError(error, address),
        cause: serverCause(error),
        ...(place && { code, moved, address: place, invite }),
      };
      this.session.refresh();
    });
    chart.start();
    return succeed(undefined);
  }

  /** Gives the room up. */
  leave(): void {
    this.close();
    this.view = undefined;
    this.store(undefined);
  }

  /** Lets the room go for now. A resumed game opens it again. */
  close(): void {
    this.running?.chart.stop();
    this.running?.host.close();
    this.running = undefined;
  }

  private get seating(): HostInfo {
    return this.session.seating as HostInfo;
  }

  private store(server: ServerRoomConfig | undefined): void {
    this.session.replaceSeating({ ...this.seating, server });
  }

  private state(listed: boolean): RoomState {
    const { name, rules, opponent } = this.seating;
    if (opponent) return { pass: roomPassOf(opponent.key) };
    return { pass: '', listing: listed ? { name, rules, fingerprint: this.fingerprint } : null };
  }
}
