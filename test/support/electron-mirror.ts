import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type Server, type ServerResponse } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { crc32 } from 'node:zlib';
import { SubjectAlternativeNameExtension, X509CertificateGenerator } from '@peculiar/x509';
import { onTestFinished } from 'vitest';

const words = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
const longs = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);

/** An archive of one executable file, which is not compressed. */
export function zipOf(path: string, content: string): Buffer {
  const [name, data] = [Buffer.from(path), Buffer.from(content)];
  const [MADE_ON_UNIX, EXECUTABLE] = [0x031e, 0o100755 * 0x10000];
  const about = [
    words(10, 0, 0, 0, 33),
    longs(crc32(data), data.length, data.length),
    words(name.length, 0),
  ];
  const file = Buffer.concat([longs(0x04034b50), ...about, name, data]);
  const entry = [longs(0x02014b50), words(MADE_ON_UNIX), ...about, words(0, 0, 0)];
  const index = Buffer.concat([...entry, longs(EXECUTABLE, 0), name]);
  const end = [longs(0x06054b50), words(0, 0, 1, 1), longs(index.length, file.length), words(0)];
  return Buffer.concat([file, index, ...end]);
}

async function loopbackCertificate() {
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const extensions = [new SubjectAlternativeNameExtension([{ type: 'ip', value: '127.0.0.1' }])];
  const certificate = await X509CertificateGenerator.createSelfSigned(
    { name: 'CN=mirror', signingAlgorithm: algorithm, keys, extensions },
    webcrypto,
  );
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return { cert: certificate.toString('pem'), key };
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** Stands in for the place that Electron is downloaded from. A test may replace `serve`. */
export async function openMirror(archive: Buffer) {
  const identity = await loopbackCertificate();
  const mirror = {
    certificate: identity.cert,
    requests: [] as string[],
    serve: (response: ServerResponse): unknown => response.end(archive),
    port: await listen(
      createHttpsServer(identity, (request, response) => {
        mirror.requests.push(request.url);
        mirror.serve(response);
      }),
    ),
  };
  return mirror;
}

/** A proxy that leads to one loopback port whatever it is asked for, or refuses with a status. */
export async function openProxy(toPort: number, status = 200) {
  const asked: string[] = [];
  const server = createHttpServer().on('connect', (request, socket) => {
    asked.push(request.url);
    socket.write(`HTTP/1.1 ${status} Status\r\n\r\n`);
    if (status === 200) pipeline(socket, connect(toPort, '127.0.0.1'), socket, () => undefined);
    else socket.on('error', () => undefined).end();
  });
  return { asked, port: await listen(server) };
}
