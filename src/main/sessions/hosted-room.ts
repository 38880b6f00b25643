import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import { describeLinkError, serverCause, type LinkError } from '../../machine/protocol/link-error';
import type { MatchSession } from '../../machine/match/session';
import { roomPassOf, type HostInfo, type ServerRoomConfig } from '../../machine/protocol/handshake';
import type { RoomView } from '../../machine/api/view';
import { formatAddress, formatInvite, formatServer, parseServer } from '../net/address/address';
import type { RoomState } from '../net/relay/frame';
import { RoomHost, type RoomHostOptions } from '../net/relay/room-host';

/** Trying again would get the same answer. */
const FINAL: readonly unknown[] = ['idle', 'offensive-name', 'version'];

/** A host's room on a server: one more way to the port that it has open anyway. */
export class HostedRoom {
  view: RoomView | undefined;
  private keeper: RoomHost | undefined;

  constructor(
    private readonly player: MatchSession,
    private readonly fingerprint: Hex,
    private readonly way: Pick<RoomHostOptions, 'find' | 'timing' | 'localListener'>,
  ) {
    let { seating } = player;
    player.subscribe(() => {
      // The room's state follows from the seating alone, which a shot does not change.
      if (player.seating !== seating) this.keeper?.update();
      seating = player.seating;
      if (this.view?.moved && player.linkState.connected)
        this.view = { ...this.view, moved: false };
    });
    const { server } = this.seating;
    if (server) this.open(server);
  }

  open(config: ServerRoomConfig): Result<void> {
    const parsed = parseServer(config.address);
    if (!parsed.ok) return parsed;
    const server = parsed.value;
    const { listed } = config;
    const address = formatServer(server);
    let { room } = config;
    let replacements = 0;

    const show = (status: RoomView['status'], error?: LinkError): void => {
      const code = status === 'failed' ? undefined : room?.code;
      const place = code && formatAddress({ ...server, room: code });
      const before = status === 'opening' ? undefined : this.view;
      const moved = before?.code !== undefined && (before.code !== code || before.moved);
      this.view = {
        server: address,
        listed,
        status,
        error: error && describeLinkError(error, address),
        cause: serverCause(error),
        ...(place && {
          code,
          moved,
          address: place,
          invite: formatInvite(place, this.fingerprint),
        }),
      };
      this.player.refresh();
    };

    this.keeper?.close();
    this.keeper = new RoomHost({
      ...this.way,
      server,
      room,
      state: () => this.state(listed),
      opened: (opened) => {
        if (opened.ticket !== room?.ticket) this.store({ address, listed, room: opened });
        room = opened;
        show('open');
      },
      lost: (error) => {
        const cause = serverCause(error);
        const isWanted = !!this.player.series || (!!room && !FINAL.includes(cause));
        const isWorthIt = isWanted && !error.final;
        // Once may be an attempt of our own that arrived late. Twice is another copy of the game.
        const again = isWorthIt && (cause !== 'replaced' || ++replacements < 2);
        if (!again && !this.player.series) this.store(undefined);
        show(again ? 'reopening' : 'failed', error);
        return again;
      },
    });
    show('opening');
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
    this.keeper?.close();
    this.keeper = undefined;
  }

  private get seating(): HostInfo {
    return this.player.seating as HostInfo;
  }

  private store(server: ServerRoomConfig | undefined): void {
    this.player.updateHostAddress({ ...this.seating, server });
  }

  private state(listed: boolean): RoomState {
    const { name, rules, opponent } = this.seating;
    if (opponent) return { pass: roomPassOf(opponent.key) };
    return { pass: '', listing: listed ? { name, rules, fingerprint: this.fingerprint } : null };
  }
}
