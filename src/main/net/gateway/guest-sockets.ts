import type { IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import type { Timing } from '../timing';
import { carryFrames, type DialHost } from './carry-frames';
import { refuseUpgrade } from './http';
import { WEB_LIMITS } from './limits';
import type { PageSocket } from './page-socket';

/** Keeps out the scripts of any other site. The name may be any, and a proxy may have added HTTPS. */
function isSameOrigin({ headers: { host, origin } }: IncomingMessage): boolean {
  return host !== undefined && (origin === `http://${host}` || origin === `https://${host}`);
}

/** The WebSockets of guests' pages, each of which is carried to a host. */
export class GuestSockets {
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: WEB_LIMITS.messageBytes,
  });
  /** Each with the closing of its connection. */
  private readonly pages = new Map<PageSocket, Promise<unknown>>();

  constructor(private readonly timing: Timing) {}

  /** Takes an `upgrade` whose link is good. */
  accept(request: IncomingMessage, head: Buffer, dial: DialHost): void {
    const { socket: stream } = request;
    if (!isSameOrigin(request)) {
      refuseUpgrade(stream);
      return;
    }
    this.server.handleUpgrade(request, stream, head, (socket) => {
      const page = carryFrames(socket, stream, this.timing, dial);
      const closed = new Promise((resolve) => stream.once('close', resolve));
      this.pages.set(page, closed);
      void closed.then(() => this.pages.delete(page));
    });
  }

  /** Takes no more, and resolves when every page has been sent its last frames. */
  async close(): Promise<void> {
    this.server.close();
    for (const page of this.pages.keys()) page.close({ code: 'dropped' });
    await Promise.all(this.pages.values());
  }
}
