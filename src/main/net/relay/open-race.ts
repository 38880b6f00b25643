import { z } from 'zod';
import { cleanName } from '../../../game/text';
import type { Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import { missesSchema, reloadSchema } from '../../../machine/protocol/race-message';
import { STEP_TIMEOUT_MS } from '../../../machine/runtime/time-outs';
import { formatAddress, type Address } from '../address/address';
import type { WireOpenRaceRequest, WireOpenRaceResponse } from '../generated/wire-types';
import { REFEREE } from '../grpc/load-proto';
import { createConnector, type DialDeps } from '../tls/resolve-and-connect';
import { parseRoomCode } from '../address/room-code';
import { withDeadline } from './with-deadline';
import { OUR_VERSIONS, refusalSchema, type FieldSchemas } from './frame';
import { RelayConnection } from './connection';

export const raceOrderSchema = z.object({
  name: z.string().overwrite((name) => cleanName(name, 'Racer')),
  listed: z.boolean(),
  misses: missesSchema,
  reloadMs: reloadSchema,
} satisfies FieldSchemas<Omit<WireOpenRaceRequest, 'versions'>>);

export type OpenRaceRequest = z.infer<typeof raceOrderSchema>;

const replySchema = z.object({
  code: z.string(),
  refusal: refusalSchema.nullish(),
} satisfies FieldSchemas<WireOpenRaceResponse>);

/** Has a server referee a race, and gives the way to it. The referee has the server's certificate. */
export function requestRace(
  deps: DialDeps,
  server: Address,
  order: OpenRaceRequest,
  cancelled: AbortSignal,
): Promise<Route | LinkError> {
  const { timing } = deps;
  const connect = createConnector(deps);
  return withDeadline(timing, cancelled, async (attempt) => {
    const { signal } = attempt;
    const connection = await RelayConnection.connect({ connect, timing }, server, attempt);
    if ('code' in connection) return connection;
    signal.addEventListener('abort', connection.hangUp.bind(connection));
    const request: WireOpenRaceRequest = { versions: OUR_VERSIONS, ...order };
    const answer = await connection.ask(REFEREE.OpenRace, request, STEP_TIMEOUT_MS);
    if ('code' in answer) return signal.aborted ? serverError('silent') : answer;

    const reply = replySchema.safeParse(answer.reply).data;
    const room = parseRoomCode(reply?.code ?? '');
    if (room === undefined) return reply?.refusal ?? serverError('malformed');
    return { address: formatAddress({ ...server, room }), fingerprint: connection.fingerprint };
  });
}
