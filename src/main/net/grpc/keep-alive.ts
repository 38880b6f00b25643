import type { Socket } from 'node:net';
import { timeoutFor } from '../../../machine/runtime/time-outs';
import type { KeepAlive } from '../timing';

/** For a peer that goes on talking and never answers a ping. */
const UNANSWERED_PING_MS = 60_000;
const CHECKS = 10;

/** gRPC still sends the pings. Its own time-out cannot follow the round trip, so it is set aside. */
export const pingsOnly = ({ everyMs }: KeepAlive): KeepAlive => ({
  everyMs,
  answerMs: UNANSWERED_PING_MS,
});

/**
 * Closes a socket on which the other end has spoken, and then not for as long as a ping and its
 * answer may take. It counts checks and not time, so that a pause of this process is not taken for silence.
 */
export function closeWhenSilent(socket: Socket, keepAlive: KeepAlive, roundTripMs: number): void {
  const limitMs = keepAlive.everyMs + timeoutFor(keepAlive.answerMs, roundTripMs);
  let [bytesRead, checks] = [0, 0];
  const timer = setInterval(() => {
    checks = socket.bytesRead === bytesRead ? checks + 1 : 1;
    ({ bytesRead } = socket);
    if (bytesRead > 0 && checks >= CHECKS) socket.destroy();
  }, limitMs / CHECKS).unref();
  socket.once('close', () => {
    clearInterval(timer);
  });
}
