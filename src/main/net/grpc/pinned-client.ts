import { isIP } from 'node:net';
import { Client } from '@grpc/grpc-js';
import { CERTIFICATE_NAME } from '../tls/certificate';
import type { KeepAlive } from '../timing';
import { grpcOptions } from './limits';
import { PinnedCredentials } from './pinned-credentials';
import type { ProbedHost } from '../tls/probe';

/** A gRPC client for one place and one certificate. */
export class PinnedClient extends Client {
  private readonly pinned: PinnedCredentials;

  constructor(host: ProbedHost, keepAlive: KeepAlive) {
    const { ip, port } = host;
    const pinned = new PinnedCredentials(host);
    super(`${isIP(ip) === 6 ? `ipv6:[${ip}]` : `ipv4:${ip}`}:${String(port)}`, pinned, {
      ...grpcOptions(keepAlive),
      'grpc.ssl_target_name_override': CERTIFICATE_NAME,
      'grpc.default_authority': CERTIFICATE_NAME,
      'grpc.enable_http_proxy': 0,
      'grpc.enable_retries': 0,
      'grpc.service_config_disable_resolution': 1,
      // Otherwise a redial inherits the back-off of the connection that it replaces.
      'grpc.use_local_subchannel_pool': 1,
    });
    this.pinned = pinned;
  }

  /** Closes the connection at once, in whatever state it is. */
  hangUp(): void {
    this.close();
    this.pinned.release();
  }
}
