import { ServerInterceptingCall, status, type ServerInterceptor } from '@grpc/grpc-js';

/**
 * Ends a compressed call unread. gRPC unpacks whatever arrives at once, before any limit of ours
 * applies, so that 16 KiB on the wire would be 10 MB in memory.
 *
 * grpc-js has no option for this, and removes the `grpc-encoding` header before an interceptor sees
 * the metadata. So this reads a private field, which is why package.json names an exact version.
 * If the field ever goes, every call is refused, and the test beside this file fails.
 */
export const uncompressedOnly: ServerInterceptor = (_method, call) =>
  new ServerInterceptingCall(call, {
    start(next) {
      if (Reflect.get(call, 'incomingEncoding') === 'identity') next();
      else call.sendStatus({ code: status.UNIMPLEMENTED, details: 'Send frames uncompressed.' });
    },
  });
