import type { Socket } from 'node:net';
import type { ServerDuplexStream, handleUnaryCall } from '@grpc/grpc-js';
import type { Result } from '../../../game/result';
import type { ServerRefusal } from '../../../machine/protocol/server-error';
import type { Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { PLAY, UNREADABLE } from '../grpc/load-proto';
import { createGrpcServer, openGateway, type Gateway } from '../grpc/tls-server';
import type { RoomCode } from '../address/room-code';
import { writeRefusal } from '../wire/frame';
import { RelayCall, type CallHooks } from './call';
import { RELAY } from './methods';
import { isOtherVersion, listedRoomSchema, refusalSchema, type ListedRoom } from './frame';
import { OPEN_RACE, raceOrderSchema, type RaceOrder } from './open-race';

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
type Reply = object | ServerRefusal;

function faultIn(request: object): ServerRefusal | undefined {
  if (request === UNREADABLE) return 'malformed';
  return isOtherVersion(request) ? 'version' : undefined;
}

/** A handler for streams, which reach `serve` only if their caller may make them. */
function streaming<Caller extends Visitor>(
  gateway: Gateway<Caller>,
  serve: (caller: Caller, call: RelayCall) => Promise<void>,
): (stream: Stream) => void {
  return (stream) => {
    const caller = gateway.visitorOf(stream);
    const call = new RelayCall(stream, caller);
    const refusal = caller?.whyNot();
    if (caller && !refusal) void serve(caller, call);
    else call.refuse(refusal ?? 'other');
  };
}

/** The same for single requests. A refusal is sent as a reply, not as a gRPC error. */
function unary<Caller extends Visitor>(
  gateway: Gateway<Caller>,
  answer: (caller: Caller, request: object) => Reply | Promise<Reply>,
): handleUnaryCall<object, object> {
  async function respond(caller: Caller | undefined, request: object): Promise<object> {
    const refusal = caller?.whyNot(UNARY_COST) ?? faultIn(request);
    const reply = caller ? (refusal ?? (await answer(caller, request))) : 'other';
    if (typeof reply !== 'string') return reply;
    caller?.refused(reply);
    return { refusal: refusalSchema.encode({ code: 'server', cause: reply }) };
  }

  return (call, send) => {
    void respond(gateway.visitorOf(call), call.request).then((response) => {
      send(null, response);
    });
  };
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

  grpc.addService(RELAY, {
    HoldRoom: streaming(gateway, (caller, call) => handlers.holdRoom(caller, call)),
    Tunnel: streaming(gateway, (caller, call) => handlers.tunnel(caller, call)),
    ListRooms: unary(gateway, (caller) => ({
      rooms: handlers.listRooms(caller).map((room) => listedRoomSchema.encode(room)),
    })),
  });

  const openRace = unary(gateway, (caller, request) => {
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

  return opened;
}
