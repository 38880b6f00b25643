import type { WebSocket } from 'ws';
import type { View } from '../../machine/api/view';
import type { Application } from '../app/application';

/** A frozen tab reads nothing. It is cut off here, and gets the current View on reconnecting. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

function parseFrame(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    return undefined;
  }
}

/** Views down and Intents up, one JSON text frame each. */
export function connectSocket(
  socket: WebSocket,
  application: Pick<Application, 'view' | 'subscribe' | 'dispatch'>,
): void {
  const send = (view: View): void => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(JSON.stringify(view));
  };
  send(application.view());
  socket.on('close', application.subscribe(send));
  socket.on('message', (frame: Buffer, binary) => {
    const intent = binary ? undefined : parseFrame(frame);
    if (intent !== undefined) application.dispatch(intent);
  });
}
