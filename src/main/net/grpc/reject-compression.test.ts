import { promisify } from 'node:util';
import {
  Client,
  Server,
  ServerCredentials,
  compressionAlgorithms,
  credentials,
  status,
} from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../../package.json';
import { uncompressedOnly } from './reject-compression';

// The interceptor reads a private field of grpc-js. These fail if an update changes that field.

const PATH = '/test/Echo';
const same = (bytes: Buffer) => bytes;

async function callWith(compression: compressionAlgorithms) {
  const unpacked: string[] = [];
  const server = new Server({ interceptors: [uncompressedOnly] });
  onTestFinished(() => server.forceShutdown());
  const read = (bytes: Buffer) => (unpacked.push(String(bytes)), bytes);
  server.register(PATH, (call, reply) => reply(null, call.request), same, read, 'unary');
  const bind = promisify(server.bindAsync.bind(server));
  const port = await bind('127.0.0.1:0', ServerCredentials.createInsecure());

  const client = new Client(`ipv4:127.0.0.1:${port}`, credentials.createInsecure(), {
    'grpc.default_compression_algorithm': compression,
    'grpc.enable_http_proxy': 0,
  });
  onTestFinished(() => client.close());
  const code = await new Promise((resolve) => {
    client.makeUnaryRequest(PATH, same, same, Buffer.from('ahoy'), (error) =>
      resolve(error?.code ?? status.OK),
    );
  });
  return { code, unpacked };
}

test('an uncompressed call is served', async () => {
  expect(await callWith(compressionAlgorithms.identity)).toEqual({
    code: status.OK,
    unpacked: ['ahoy'],
  });
});

test.each(['gzip', 'deflate'])('a call compressed with %s is ended unread', async (name) => {
  expect(await callWith(compressionAlgorithms[name])).toEqual({
    code: status.UNIMPLEMENTED,
    unpacked: [],
  });
});

test('grpc-js is held at one version, so that its internals change only when we update it', () => {
  expect(manifest.devDependencies['@grpc/grpc-js']).toMatch(/^\d+\.\d+\.\d+$/);
});
