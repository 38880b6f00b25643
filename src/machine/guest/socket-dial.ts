import type { Connection, Dial, Receiver } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import {
  readGatewayMessage,
  writeSocketMessage,
  type GatewayMessage,
  type PageMessage,
} from '../protocol/socket-message';
import type { Clock } from '../runtime/environment';

/** A gateway says `alive` every two seconds, so a socket that is silent for this long is dead. */
const SILENCE_MS = 7000;

export interface SocketEvents {
  readonly opened: () => void;
  readonly heard: (text: string) => void;
  /** A browser does not say why. */
  readonly closed: () => void;
}

/** Opens a WebSocket to the page's own gateway. No event follows `close`. */
export type OpenSocket = (events: SocketEvents) => { send(text: string): void; close(): void };

export interface SocketDialer {
  readonly dial: Dial;
  /** Gives up each socket that has been silent for too long. A frozen page's timers run late. */
  dropSilent(): void;
}

/** Dials through the gateway, which leads to one host whatever a route's address is. */
export function socketDialer(openSocket: OpenSocket, clock: Clock): SocketDialer {
  const silenceChecks = new Set<() => void>();

  const dial: Dial = ({ fingerprint, pass }, dialed) => {
    let phase: 'dialing' | 'connected' | 'closed' = 'dialing';
    let receiver: Receiver | undefined;
    let heardAt = clock.now();
    let timer: unknown;

    const send = (message: PageMessage): void => {
      if (phase !== 'closed') socket.send(writeSocketMessage(message));
    };

    function close(): void {
      phase = 'closed';
      clock.clearTimeout(timer);
      silenceChecks.delete(checkSilence);
      socket.close();
    }

    function lose(error: LinkError): void {
      const wasConnected = phase === 'connected';
      close();
      if (wasConnected) receiver?.lost(error);
      else dialed.failed(error);
    }

    const drop = (): void => {
      lose({ code: phase === 'connected' ? 'dropped' : 'unreachable' });
    };

    function checkSilence(): void {
      if (clock.now() - heardAt >= SILENCE_MS) drop();
    }

    const connection: Connection = {
      send(frame) {
        send({ type: 'frame', frame });
      },
      listen(next) {
        receiver = next;
      },
      close(why) {
        send({ type: 'close', why });
        close();
      },
    };

    function take(message: GatewayMessage): void {
      if (message.type === 'lost') lose(message.why);
      else if (message.type === 'alive') {
        if (phase === 'dialing') dialed.progressed();
      } else if (message.type === 'frame' && phase === 'connected') receiver?.frame(message.frame);
      else if (message.type === 'frame' || phase === 'connected') lose({ code: 'malformed' });
      else if ((fingerprint ?? message.fingerprint) !== message.fingerprint) {
        lose({ code: 'certificate' });
      } else {
        phase = 'connected';
        dialed.connected(connection, message.fingerprint);
      }
    }

    const socket = openSocket({
      opened() {
        send({ type: 'dial', fingerprint, pass });
        dialed.progressed();
      },
      heard(text) {
        heardAt = clock.now();
        clock.clearTimeout(timer);
        timer = clock.setTimeout(drop, SILENCE_MS);
        const message = readGatewayMessage(text);
        if ('code' in message) lose(message);
        else take(message);
      },
      closed: drop,
    });
    silenceChecks.add(checkSilence);
    return () => {
      if (phase === 'dialing') close();
    };
  };

  return {
    dial,
    dropSilent() {
      for (const check of [...silenceChecks]) check();
    },
  };
}
