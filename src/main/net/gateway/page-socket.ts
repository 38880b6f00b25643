import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { LinkError, Refusal } from '../../../machine/protocol/link-error';
import {
  SOCKET_VERSION,
  readPageMessage,
  writeSocketMessage,
  type GatewayMessage,
  type PageMessage,
} from '../../../machine/protocol/socket-message';
import { closeWhenSilent } from '../grpc/keep-alive';
import { RateLimit } from '../link/rate-limit';
import type { Timing } from '../timing';
import { WEB_LIMITS } from './limits';

export interface PageReceiver {
  message(message: PageMessage): void;
  /** Called once, last, whichever side ended it. */
  ended(): void;
}

/** The gateway's end of a page's WebSocket, with every message checked and every limit kept. */
export class PageSocket {
  private open = true;
  private readonly rate: RateLimit;
  private nextBeat: unknown;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
    private readonly timing: Timing,
    private readonly receiver: PageReceiver,
  ) {
    this.rate = new RateLimit(timing.clock);
    socket.on('message', (data: Buffer, isBinary) => {
      if (!this.charge()) return;
      const message = readPageMessage(isBinary ? '' : data.toString());
      if ('code' in message) this.refuse(message.code === 'version' ? 'version' : 'malformed');
      else receiver.message(message);
    });
    for (const control of ['ping', 'pong']) socket.on(control, () => this.charge());
    // After a message that is too large, or is no WebSocket frame, ws has begun to close by itself.
    for (const ending of ['error', 'close']) {
      socket.on(ending, () => {
        this.close();
      });
    }
    this.beatLater();
  }

  /** From now on, a page that answers no ping is hung up on: a phone can vanish without closing. */
  watch(roundTripMs: number): void {
    closeWhenSilent(this.stream, this.timing.keepAlive, roundTripMs);
  }

  send(message: GatewayMessage): void {
    if (!this.open) return;
    if (this.socket.bufferedAmount > WEB_LIMITS.unsentBytes) {
      this.refuse('backlog');
      return;
    }
    this.socket.send(writeSocketMessage(message));
    if (message.type === 'frame') this.rate.reward(message.frame);
  }

  /** Hangs up for something that the page did, and tells it so as a host would. */
  refuse(code: Refusal): void {
    this.close({ code, theirs: true, version: SOCKET_VERSION });
  }

  /** Sends what is queued, then the reason if there is one, then hangs up. */
  close(why?: LinkError): void {
    if (!this.open) return;
    this.open = false;
    const { clock, lingerMs } = this.timing;
    clock.clearTimeout(this.nextBeat);
    if (why) this.socket.send(writeSocketMessage({ type: 'lost', why }));
    this.socket.close();
    clock.setTimeout(() => this.stream.destroy(), lingerMs);
    this.receiver.ended();
  }

  /** Pays for one message, and says whether it is to be read. */
  private charge(): boolean {
    if (!this.open) return false;
    const pause = this.rate.charge();
    if (pause === 'drop') this.refuse('too-fast');
    else if (pause > 0) {
      this.socket.pause();
      this.timing.clock.setTimeout(this.socket.resume.bind(this.socket), pause);
    }
    return pause !== 'drop';
  }

  private beatLater(): void {
    this.nextBeat = this.timing.clock.setTimeout(() => {
      this.beatLater();
      this.socket.ping();
      this.send({ type: 'alive' });
    }, this.timing.keepAlive.everyMs);
  }
}
