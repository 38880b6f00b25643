/** What one peer may cost. docs/protocol.md states the same figures. */
export const LIMITS = {
  /** The largest frame that is sent, a Commit, is under 4 KiB. */
  frameBytes: 16 * 1024,
  framesPerSecond: 20,
  burstFrames: 400,
  /** Each message that we send allows this many more, so that fast honest play is never slowed. */
  framesPerReply: 2,
  /** A peer is dropped after being slowed this many times without a rest. */
  slowedFrames: 100,
  queuedFrames: 1024,
  ungreetedConnections: 32,
  greetingMs: 5000,
} as const;

/** Each side needs its own keepalive. Together, these notice silence within 5 s. */
export const GRPC_OPTIONS = {
  'grpc.keepalive_time_ms': 2000,
  'grpc.keepalive_timeout_ms': 3000,
  'grpc.keepalive_permit_without_calls': 1,
  // gRPC's own refusal is hidden from a host, so it is only a backstop for the limit above.
  'grpc.max_receive_message_length': 4 * LIMITS.frameBytes,
  'grpc.enable_channelz': 0,
} as const;

/** How long a closing stream has to send its last frames. */
export const LINGER_MS = 500;
