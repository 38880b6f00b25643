import { z } from 'zod';
import { cleanName } from '../../../game/text';
import type { Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import { missesSchema, reloadSchema } from '../../../machine/protocol/race-message';
import { formatAddress, type Address } from '../address/address';
import type { WireOpenRaceRequest, WireOpenRaceResponse } from '../generated/wire-types';
import { REFEREE } from '../grpc/load-proto';
import { createProber, type DialDeps } from '../tls/resolve-and-probe';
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
  const find = createProber(deps);
  return withDeadline(timing, cancelled, async (signal) => {
    const line = await RelayConnection.connect({ find, timing }, server, signal);
    if ('code' in line) return line;
    signal.addEventListener('abort', line.hangUp.bind(line));
    const request: WireOpenRaceRequest = { versions: OUR_VERSIONS, ...order };
    const answer = await line.ask(REFEREE.OpenRace, request, timing.dialMs);
    if ('code' in answer) return signal.aborted ? serverError('silent') : answer;

    const reply = replySchema.safeParse(answer.reply).data;
    const room = parseRoomCode(reply?.code ?? '');
    if (room === undefined) return reply?.refusal ?? serverError('malformed');
    return { address: formatAddress({ ...server, room }), fingerprint: line.fingerprint };
  });
}
