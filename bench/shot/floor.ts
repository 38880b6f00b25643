import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import {
  Client,
  Server,
  ServerCredentials,
  credentials,
  type ServerDuplexStream,
} from '@grpc/grpc-js';
import { CERTIFICATE_NAME, createIdentity } from '../../src/main/net/tls/certificate';

const same = (bytes: Buffer): Buffer => bytes;
const ECHO = {
  path: '/floor/Echo',
  requestStream: true,
  responseStream: true,
  requestSerialize: same,
  requestDeserialize: same,
  responseSerialize: same,
  responseDeserialize: same,
};

export interface FloorAddress {
  readonly port: number;
  readonly pem: string;
}

/** Appends and syncs about as many bytes as a journal entry has. */
function appender(file: string): () => void {
  const descriptor = openSync(file, 'a');
  const line = Buffer.alloc(180, 'x');
  return () => {
    writeSync(descriptor, line);
    fdatasyncSync(descriptor);
  };
}

export async function serveFloor(folder: string): Promise<FloorAddress> {
  const { pem, key } = await createIdentity();
  const append = appender(join(folder, 'floor-server'));
  const server = new Server({ 'grpc.enable_channelz': 0 });
  const echo = (stream: ServerDuplexStream<Buffer, Buffer>): void => {
    stream.on('data', (bytes: Buffer) => {
      append();
      stream.write(bytes);
    });
  };
  server.addService({ echo: ECHO }, { echo });
  const pair = { private_key: Buffer.from(key), cert_chain: Buffer.from(pem) };
  return new Promise((resolve, reject) => {
    server.bindAsync('127.0.0.1:0', ServerCredentials.createSsl(null, [pair]), (error, port) => {
      if (error) reject(error);
      else resolve({ port, pem });
    });
  });
}

/** The least that a shot can cost: sync, send, sync on the other side, reply, sync. */
export function floorTrip(folder: string, { port, pem }: FloorAddress): () => Promise<void> {
  const append = appender(join(folder, 'floor-client'));
  const client = new Client(
    `ipv4:127.0.0.1:${String(port)}`,
    credentials.createSsl(Buffer.from(pem)),
    {
      'grpc.ssl_target_name_override': CERTIFICATE_NAME,
      'grpc.enable_http_proxy': 0,
      'grpc.enable_channelz': 0,
    },
  );
  const stream = client.makeBidiStreamRequest(ECHO.path, same, same);
  stream.on('error', () => undefined);
  const shot = Buffer.alloc(24);
  return () =>
    new Promise((resolve) => {
      stream.once('data', () => {
        append();
        resolve();
      });
      append();
      stream.write(shot);
    });
}
