import type { Socket } from 'node:net';
import type { ServerDuplexStream, handleUnaryCall } from '@grpc/grpc-js';
import { succeed, type Result } from '../../../game/result';
import type { ServerRefusal } from '../../../machine/link/server-problem';
import type { Binding } from '../bind';
import type { Identity } from '../certificate';
import { PLAY, UNREADABLE } from '../contract';
import { createGrpcServer, openGateway } from '../gateway';
import type { RoomCode } from '../room-code';
import { writeRefusal } from '../wire-frame';
import { RelayCall, type CallHooks } from './call';
import { RELAY } from './contract';
import { isOtherVersion, listedRoomSchema, refusalSchema, type ListedRoom } from './frame';
import { OPEN_RACE, raceOrderSchema, type RaceOrder } from './race-order';

/** A host's line holds its room and one end of each of that room's tunnels. */
const STREAMS_PER_CONNECTION = 64;

/** In requests. A full lobby takes about this many times the work of any other reply. */
const UNARY_COST = 20;

/** Players ping often, to notice a lost server. The server has only to clear up after them. */
const SERVER_OPTIONS = {
  'grpc.keepalive_time_ms': 15_000,
  'grpc.keepalive_timeout_ms': 15_000,
  'grpc.max_concurrent_streams': STREAMS_PER_CONNECTION,
};

/** One connection, as the transport needs to know it. */
export interface Visitor extends Required<CallHooks> {
  /** Asked as each call starts: why this connection may not make it. */
  whyNot(cost?: number): ServerRefusal | undefined;
}

/** What a server does with the calls that it gets. */
export interface RelayHandlers<Caller extends Visitor> {
  arrive(socket: Socket): Caller;
  holdRoom(caller: Caller, call: RelayCall): Promise<void>;
  tunnel(caller: Caller, call: RelayCall): Promise<void>;
  listRooms(caller: Caller): ListedRoom[];
  openRace(caller: Caller, order: RaceOrder): Promise<{ code: RoomCode } | ServerRefusal>;
  /** A player has dialed the server itself, as if it were a host. */
  misdirected(caller: Caller): void;
}

type Stream = ServerDuplexStream<object, object>;

function faultIn(request: object): ServerRefusal | undefined {
  if (request === UNREADABLE) return 'malformed';
  return isOtherVersion(request) ? 'version' : undefined;
}

/** Serves the relay's calls with gRPC over TLS. */
export async function serveRelay<Caller extends Visitor>(
  identity: Identity,
  where: Binding,
  handlers: RelayHandlers<Caller>,
): Promise<Result<{ readonly port: number; close(): Promise<void> }>> {
  const grpc = createGrpcServer(SERVER_OPTIONS);
  const opened = await openGateway(grpc, identity, where, (socket) => handlers.arrive(socket));
  if (!opened.ok) return opened;
  const gateway = opened.value;

  const streaming = (name: 'holdRoom' | 'tunnel') => (stream: Stream) => {
    const caller = gateway.visitorOf(stream);
    const call = new RelayCall(stream, caller);
    const refusal = caller ? caller.whyNot() : 'other';
    if (refusal) call.refuse(refusal);
    else if (caller) void handlers[name](caller, call);
  };

  const unary =
    (
      answer: (
        caller: Caller,
        request: object,
      ) => object | ServerRefusal | Promise<object | ServerRefusal>,
    ): handleUnaryCall<object, object> =>
    (call, reply) => {
      const caller = gateway.visitorOf(call);
      const outcome = caller
        ? (caller.whyNot(UNARY_COST) ?? faultIn(call.request) ?? answer(caller, call.request))
        : 'other';
      void Promise.resolve(outcome).then((response) => {
        if (typeof response !== 'string') reply(null, response);
        else {
          caller?.refused(response);
          reply(null, { refusal: refusalSchema.encode({ code: 'server', cause: response }) });
        }
      });
    };

  grpc.addService(RELAY, {
    HoldRoom: streaming('holdRoom'),
    Tunnel: streaming('tunnel'),
    ListRooms: unary((caller) => ({
      rooms: handlers.listRooms(caller).map((room) => listedRoomSchema.encode(room)),
    })),
  });

  const openRace = unary((caller, request) => {
    const order = raceOrderSchema.safeParse(request).data;
    return order ? handlers.openRace(caller, order) : 'malformed';
  });
  grpc.addService({ OpenRace: OPEN_RACE }, { OpenRace: openRace });

  const play = (stream: Stream): void => {
    const caller = gateway.visitorOf(stream);
    const refusal = caller?.whyNot();
    if (refusal) caller?.refused(refusal);
    else if (caller) handlers.misdirected(caller);
    stream.write(writeRefusal('server-only'));
    stream.end();
  };
  grpc.addService({ Play: PLAY }, { Play: play });

  return succeed(gateway);
}
