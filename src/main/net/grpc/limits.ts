import type { ChannelOptions } from '@grpc/grpc-js';
import type { KeepAlive } from '../timing';

/** What one peer may cost. link.proto states the same figures. */
export const LIMITS = {
  /** The largest message, a Commit, is under 4 KiB. */
  frameBytes: 16 * 1024,
  framesPerSecond: 20,
  burstFrames: 400,
  /** Each message that we send allows this many more, so that fast honest play is never slowed. */
  framesPerReply: 2,
  /** Likewise each round of a melee: enough for four frames from each of five players, passed on. */
  framesPerRound: 20,
  /** A peer is dropped after being slowed this many times without a rest. */
  slowedFrames: 100,
  queuedFrames: 1024,
  ungreetedConnections: 32,
} as const;

/** What every gRPC client and server is given. */
export function grpcOptions({ everyMs, answerMs }: KeepAlive): ChannelOptions {
  return {
    'grpc.keepalive_time_ms': everyMs,
    'grpc.keepalive_timeout_ms': answerMs,
    'grpc.keepalive_permit_without_calls': 1,
    // gRPC's own refusal is hidden from a host, so it is only a backstop for the limit above.
    'grpc.max_receive_message_length': 4 * LIMITS.frameBytes,
    'grpc.enable_channelz': 0,
  };
}
