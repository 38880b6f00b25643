import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import {
  Client,
  Server,
  ServerCredentials,
  credentials,
  type ServerDuplexStream,
} from '@grpc/grpc-js';
import { CERTIFICATE_NAME, createIdentity } from '../src/main/net/tls/certificate';

const same = (bytes: Buffer): Buffer => bytes;
const BYTES = {
  path: '/floor/Bytes',
  requestStream: true,
  responseStream: true,
  requestSerialize: same,
  requestDeserialize: same,
  responseSerialize: same,
  responseDeserialize: same,
};

export type BareStream = Readable & Writable;

export interface BareAddress {
  readonly port: number;
  readonly pem: string;
}

/** Appends bytes to a file and syncs them, as a journal does. */
export function appender(file: string): (line: Buffer) => void {
  const descriptor = openSync(file, 'a');
  return (line) => {
    writeSync(descriptor, line);
    fdatasyncSync(descriptor);
  };
}

/** Serves streams of plain bytes over gRPC, with the kind of certificate that a game has. */
export async function serveBare(accept: (stream: BareStream) => void): Promise<BareAddress> {
  const { pem, key } = await createIdentity();
  const server = new Server({ 'grpc.enable_channelz': 0 });
  const bytes: (stream: ServerDuplexStream<Buffer, Buffer>) => void = accept;
  server.addService({ bytes: BYTES }, { bytes });
  const pair = { private_key: Buffer.from(key), cert_chain: Buffer.from(pem) };
  return new Promise((resolve, reject) => {
    server.bindAsync('127.0.0.1:0', ServerCredentials.createSsl(null, [pair]), (error, port) => {
      if (error) reject(error);
      else resolve({ port, pem });
    });
  });
}

export function dialBare({ port, pem }: BareAddress): BareStream {
  const client = new Client(
    `ipv4:127.0.0.1:${String(port)}`,
    credentials.createSsl(Buffer.from(pem)),
    {
      'grpc.ssl_target_name_override': CERTIFICATE_NAME,
      'grpc.enable_http_proxy': 0,
      'grpc.enable_channelz': 0,
    },
  );
  return client.makeBidiStreamRequest(BYTES.path, same, same).on('error', () => undefined);
}
