import type { Readable } from 'node:stream';
import { status } from '@grpc/grpc-js';

/** What gRPC makes of another service, an HTTP error or a web page in place of a first frame. */
const FOREIGN: readonly unknown[] = [
  status.UNIMPLEMENTED,
  status.UNAUTHENTICATED,
  status.PERMISSION_DENIED,
  status.RESOURCE_EXHAUSTED,
  status.UNKNOWN,
];

export type StreamEnd = 'foreign' | 'too-large' | 'dropped';

/** `heard` says whether the other side had sent a frame before gRPC gave this error. */
export function causeOf({ code }: { code?: unknown }, heard: boolean): StreamEnd {
  if (!heard && FOREIGN.includes(code)) return 'foreign';
  return code === status.RESOURCE_EXHAUSTED ? 'too-large' : 'dropped';
}

/** Reports, at least once, that the other side or the network has ended a gRPC stream. */
export function onStreamEnd(stream: Readable, report: (cause: StreamEnd) => void): void {
  let heard = false;
  stream.once('data', () => (heard = true));
  stream.on('error', (error: Error & { code?: unknown }) => {
    report(causeOf(error, heard));
  });
  // A dropped link looks like a clean end to a server, so no end is taken for a goodbye.
  // A client hears of the end before the error that explains it, hence the short wait.
  for (const event of ['end', 'cancelled']) stream.on(event, () => setImmediate(report, 'dropped'));
}
