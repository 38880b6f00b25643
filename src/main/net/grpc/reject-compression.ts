import { ServerInterceptingCall, status, type ServerInterceptor } from '@grpc/grpc-js';

/**
 * Ends a compressed call unread. gRPC unpacks whatever arrives at once, before any limit of ours
 * applies, so that 16 KiB on the wire would be 10 MB in memory.
 */
export const uncompressedOnly: ServerInterceptor = (_method, call) =>
  new ServerInterceptingCall(call, {
    start(next) {
      // gRPC takes the header out of the metadata, and keeps it in this private field alone.
      const encoding: unknown = Reflect.get(call, 'incomingEncoding');
      if (encoding === undefined || encoding === 'identity') next();
      else call.sendStatus({ code: status.UNIMPLEMENTED, details: 'Send frames uncompressed.' });
    },
  });
