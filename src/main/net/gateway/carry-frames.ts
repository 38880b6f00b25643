import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Connection, Dial, Route } from '../../../machine/protocol/frame';
import type { Timing } from '../timing';
import { PageSocket } from './page-socket';

/** Dials the host that a page's link leads to. The rest of the route is the page's own word. */
export type DialHost = (
  route: Omit<Route, 'address'>,
  dialed: Parameters<Dial>[1],
) => ReturnType<Dial>;

/** Joins one page's socket to one connection to its host. When either ends, so does the other. */
export function carryFrames(
  socket: WebSocket,
  stream: Socket,
  timing: Timing,
  dial: DialHost,
): PageSocket {
  const { clock } = timing;
  const openedAt = performance.now();
  let abandon: (() => void) | undefined;
  let host: Connection | undefined;

  const page: PageSocket = new PageSocket(socket, stream, timing, {
    message(message) {
      if (message.type === 'dial' && !abandon) {
        dialHost({ fingerprint: message.fingerprint, pass: message.pass });
      } else if (message.type === 'frame' && host) {
        host.send(message.frame);
      } else if (message.type === 'close') {
        host?.close(message.why);
        page.close();
      } else {
        page.refuse('malformed');
      }
    },
    ended() {
      clock.clearTimeout(deadline);
      abandon?.();
      host?.close();
    },
  });
  let deadline = clock.setTimeout(() => {
    page.refuse('no-greeting');
  }, timing.greetingMs);

  function dialHost(route: Omit<Route, 'address'>): void {
    const lost = page.close.bind(page);
    // A page asks as soon as its socket is open, which takes one round trip.
    page.watch(performance.now() - openedAt);
    clock.clearTimeout(deadline);
    deadline = clock.setTimeout(() => {
      lost({ code: 'silent' });
    }, timing.handshakeMs);

    abandon = dial(route, {
      progressed: () => undefined,
      failed: lost,
      connected(connection, fingerprint) {
        clock.clearTimeout(deadline);
        host = connection;
        host.listen({
          frame(frame) {
            page.send({ type: 'frame', frame });
          },
          lost,
        });
        page.send({ type: 'connected', fingerprint });
      },
    });
  }

  return page;
}
