import type { Clock } from '../runtime/environment';
import type { Connection, Dial, Listen, Receiver } from '../protocol/frame';

/** Carries one delivery in one direction, some time later. */
export type Schedule = (deliver: () => void) => void;

interface End {
  open: boolean;
  receiver?: Receiver;
}

function connectionOf(near: End, far: End, post: Schedule): Connection {
  return {
    send(frame) {
      if (!near.open) return;
      post(() => {
        if (far.open) far.receiver?.frame(frame);
      });
    },
    listen(receiver) {
      near.receiver = receiver;
    },
    close(reason) {
      if (!near.open) return;
      near.open = false;
      post(() => {
        if (!far.open) return;
        far.open = false;
        far.receiver?.lost(reason ? { ...reason, theirs: true } : { code: 'dropped' });
      });
    },
  };
}

export function connectionPair(there: Schedule, back: Schedule): [Connection, Connection] {
  const near: End = { open: true };
  const far: End = { open: true };
  return [connectionOf(near, far, there), connectionOf(far, near, back)];
}

/** A host and a guest in one process. */
export function memoryNetwork(
  clock: Clock,
  connect?: () => [Connection, Connection],
): { listen: Listen; dial: Dial } {
  const post: Schedule = (deliver) => clock.setTimeout(deliver, 0);
  let listener: ((connection: Connection) => void) | undefined;
  return {
    listen(accept) {
      listener = accept;
      return () => {
        if (listener === accept) listener = undefined;
      };
    },
    dial(_route, dialed) {
      const timer = clock.setTimeout(() => {
        if (!listener) {
          dialed.failed({ code: 'nobody-listening' });
          return;
        }
        const [guest, host] = connect?.() ?? connectionPair(post, post);
        listener(host);
        dialed.connected(guest, undefined);
      }, 0);
      return () => {
        clock.clearTimeout(timer);
      };
    },
  };
}
