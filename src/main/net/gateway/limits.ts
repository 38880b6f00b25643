import { LIMITS } from '../grpc/limits';

/** What a browser may cost, beside the gRPC port's `LIMITS`. */
export const WEB_LIMITS = {
  /**
   * JSON spells each byte of a frame in two characters, and names every field. A longer message
   * closes the socket with code 1009.
   */
  messageBytes: 4 * LIMITS.frameBytes,
  /** What may wait for a page that has stopped reading, before it is refused as `backlog`. */
  unsentBytes: 1024 * 1024,
  /** Connections that have not reached the host. A browser loads a page over as many as six. */
  waitingConnections: 128,
  requestsPerConnection: 100,
  /** Connections and requests from one address, in the time for which they are counted. */
  floodRequests: 2000,
  requestsKeptMs: 20_000,
  responseMs: 60_000,
} as const;
