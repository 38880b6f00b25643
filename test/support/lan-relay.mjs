// Runs inside a test's network namespace, whose sockets the test itself cannot reach.
// `window URL` relays a page's socket, and `mdns ADDRESS shared|alone` relays port 5353, a line each.
import { Buffer } from 'node:buffer';
import { createSocket } from 'node:dgram';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { URL } from 'node:url';
import { WebSocket } from 'ws';

const [mode, target = '', sharing] = process.argv.slice(2);
const print = (/** @type {string} */ line) => process.stdout.write(`${line}\n`);
const input = () => createInterface(process.stdin).on('close', () => process.exit());

if (mode === 'window') {
  const socket = new WebSocket(new URL('socket', target), { origin: new URL(target).origin });
  socket.on('message', (frame) => print(String(frame)));
  socket.on('open', () => input().on('line', (line) => socket.send(line)));
} else {
  const socket = createSocket({ type: 'udp4', reuseAddr: sharing === 'shared' });
  socket.on('message', (packet, { address }) => {
    print(JSON.stringify({ from: address, text: packet.toString('latin1') }));
  });
  socket.bind(5353, () => {
    socket.addMembership('224.0.0.251', target);
    socket.setMulticastInterface(target);
    input().on('line', (hex) => socket.send(Buffer.from(hex, 'hex'), 5353, '224.0.0.251'));
    print('{}');
  });
}
