import { WebSocket } from 'ws';
import type { OpenSocket } from '../../src/machine/guest/socket-dial';

/** Opens the socket of a guest's link from Node, as that link's page would. */
export const openSocketOf =
  (link: string): OpenSocket =>
  ({ opened, heard, closed }) => {
    const { origin, search } = new URL(link);
    const socket = new WebSocket(new URL(`socket${search}`, link), { origin });
    socket.on('open', opened).on('close', closed);
    socket.on('message', (text: Buffer) => {
      heard(text.toString());
    });
    socket.on('error', () => undefined);
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        socket.removeAllListeners('message').off('open', opened).off('close', closed).close();
      },
    };
  };
