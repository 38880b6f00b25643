import { Client, credentials, Server, ServerCredentials } from '@grpc/grpc-js';
import { issueCertificate } from './peer-certificate';
import { readCertificate } from './peer-wire';
import { RELAY } from './relay-client';

/**
 * A dishonest relay: it stands before a real one, with a certificate of its own, and sees every
 * frame as an operator could. `meddler` makes a function from one frame to those sent in its place.
 */
export async function openTap(target: number) {
  const real = credentials.createSsl(Buffer.from((await readCertificate(target)).cert));
  const client = new Client(`127.0.0.1:${target}`, real, {
    'grpc.ssl_target_name_override': 'battleship',
    'grpc.enable_http_proxy': 0,
  });
  const tap = { address: '', seen: [], meddler: () => (frame) => [frame], close };

  const forward =
    ({ path, requestSerialize, responseDeserialize }) =>
    (near) => {
      const far = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
      const meddle = tap.meddler();
      near.on('data', (frame) => {
        tap.seen.push(frame);
        for (const sent of meddle(frame)) far.write(sent);
      });
      near.on('end', () => far.end()).on('cancelled', () => far.cancel());
      far.on('data', (frame) => near.write(frame));
      far.on('error', () => near.end()).on('end', () => near.end());
    };

  const server = new Server();
  const { HoldRoom, Tunnel } = RELAY;
  server.addService({ HoldRoom, Tunnel }, { HoldRoom: forward(HoldRoom), Tunnel: forward(Tunnel) });
  const { key, cert } = issueCertificate();
  const pair = { private_key: Buffer.from(key), cert_chain: Buffer.from(cert) };
  tap.address = await new Promise((resolve, reject) => {
    server.bindAsync('127.0.0.1:0', ServerCredentials.createSsl(null, [pair]), (error, port) =>
      error ? reject(error) : resolve(`127.0.0.1:${port}`),
    );
  });

  function close() {
    server.forceShutdown();
    client.close();
  }
  return tap;
}
