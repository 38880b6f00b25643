import { once } from 'node:events';
import { connect } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { Client, credentials, Server, ServerCredentials } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { fingerprintOf } from './peer-certificate';

const PLAY = loadSync('battleship/v1/link.proto', {
  includeDirs: [fileURLToPath(new URL('../../proto', import.meta.url))],
  enums: String,
  defaults: true,
})['battleship.v1.LinkService'].Play;

export const CODEC = {
  guest: { encode: PLAY.requestSerialize, decode: PLAY.requestDeserialize },
  host: { encode: PLAY.responseSerialize, decode: PLAY.responseDeserialize },
};

// Streams carry plain bytes, so that a test can send and record what no encoder would write.
const same = (bytes: Buffer) => bytes;

export async function readCertificate(port: number) {
  const socket = connect({
    host: '127.0.0.1',
    port,
    ALPNProtocols: ['h2'],
    rejectUnauthorized: false,
  });
  await once(socket, 'secureConnect');
  const certificate = socket.getPeerX509Certificate();
  socket.destroy();
  return { cert: certificate.toString(), fingerprint: fingerprintOf(certificate.raw) };
}

export function dial(port: number, cert: string, options = {}) {
  const client = new Client(`127.0.0.1:${port}`, credentials.createSsl(Buffer.from(cert)), {
    'grpc.ssl_target_name_override': 'battleship',
    'grpc.enable_http_proxy': 0,
    // With retries, a write would count as done as soon as it was buffered.
    'grpc.enable_retries': 0,
    'grpc.use_local_subchannel_pool': 1,
    ...options,
  });
  const stream = client.makeBidiStreamRequest(PLAY.path, same, same);
  stream.on('status', () => client.close());
  return stream;
}

export async function serve({ key, cert }, port: number, onStream, path = PLAY.path) {
  const server = new Server();
  server.register(path, onStream, same, same, 'bidi');
  const pair = { private_key: Buffer.from(key), cert_chain: Buffer.from(cert) };
  const bound = await new Promise<number>((resolve, reject) => {
    server.bindAsync(`127.0.0.1:${port}`, ServerCredentials.createSsl(null, [pair]), (error, at) =>
      error ? reject(error) : resolve(at),
    );
  });
  return { port: bound, close: () => server.forceShutdown() };
}
