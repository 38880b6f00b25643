import type { Socket } from 'node:net';
import type { ServerDuplexStream, handleUnaryCall } from '@grpc/grpc-js';
import type { Result } from '../../../game/result';
import type { ServerRefusal } from '../../../machine/protocol/server-error';
import type { Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { PLAY, UNREADABLE } from '../grpc/load-proto';
import { createGrpcServer, openTlsServer, type TlsServer } from '../grpc/tls-server';
import type { RoomCode } from '../address/room-code';
import { writeRefusal } from '../wire/frame';
import { RelayCall, type CallHooks } from './call';
import { RELAY } from './methods';
import { isOtherVersion, listedRoomSchema, refusalSchema, type ListedRoom } from './frame';
import { OPEN_RACE, raceOrderSchema, type OpenRaceRequest } from './open-race';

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
export interface ClientGate extends Required<CallHooks> {
  /** Asked as each call starts: why this connection may not make it. */
  refusalReason(cost?: number): ServerRefusal | undefined;
}

/** What a server does with the calls that it gets. */
export interface RelayHandlers<Caller extends ClientGate> {
  arrive(socket: Socket): Caller;
  holdRoom(caller: Caller, call: RelayCall): Promise<void>;
  tunnel(caller: Caller, call: RelayCall): Promise<void>;
  listRooms(caller: Caller): ListedRoom[];
  openRace(caller: Caller, order: OpenRaceRequest): Promise<{ code: RoomCode } | ServerRefusal>;
  /** A player has dialed the server itself, as if it were a host. */
  onPlayCall(caller: Caller): void;
}

type Stream = ServerDuplexStream<object, object>;
type Reply = object | ServerRefusal;

function errorIn(request: object): ServerRefusal | undefined {
  if (request === UNREADABLE) return 'malformed';
  return isOtherVersion(request) ? 'version' : undefined;
}

/** A handler for streams, which reach `serve` only if their caller may make them. */
function streaming<Caller extends ClientGate>(
  server: TlsServer<Caller>,
  serve: (caller: Caller, call: RelayCall) => Promise<void>,
): (stream: Stream) => void {
  return (stream) => {
    const caller = server.peerOf(stream);
    const call = new RelayCall(stream, caller);
    const refusal = caller?.refusalReason();
    if (caller && !refusal) void serve(caller, call);
    else call.refuse(refusal ?? 'other');
  };
}

/** The same for single requests. A refusal is sent as a reply, not as a gRPC error. */
function unary<Caller extends ClientGate>(
  server: TlsServer<Caller>,
  answer: (caller: Caller, request: object) => Reply | Promise<Reply>,
): handleUnaryCall<object, object> {
  async function respond(caller: Caller | undefined, request: object): Promise<object> {
    const refusal = caller?.refusalReason(UNARY_COST) ?? errorIn(request);
    const reply = caller ? (refusal ?? (await answer(caller, request))) : 'other';
    if (typeof reply !== 'string') return reply;
    caller?.refused(reply);
    return { refusal: refusalSchema.encode({ code: 'server', cause: reply }) };
  }

  return (call, send) => {
    void respond(server.peerOf(call), call.request).then((response) => {
      send(null, response);
    });
  };
}

/** Serves the relay's calls with gRPC over TLS. */
export async function serveRelay<Caller extends ClientGate>(
  identity: Identity,
  where: Binding,
  handlers: RelayHandlers<Caller>,
): Promise<Result<{ readonly port: number; close(): Promise<void> }>> {
  const grpc = createGrpcServer(SERVER_OPTIONS);
  const opened = await openTlsServer(grpc, identity, where, (socket) => handlers.arrive(socket));
  if (!opened.ok) return opened;
  const server = opened.value;

  grpc.addService(RELAY, {
    HoldRoom: streaming(server, (caller, call) => handlers.holdRoom(caller, call)),
    Tunnel: streaming(server, (caller, call) => handlers.tunnel(caller, call)),
    ListRooms: unary(server, (caller) => ({
      rooms: handlers.listRooms(caller).map((room) => listedRoomSchema.encode(room)),
    })),
  });

  const openRace = unary(server, (caller, request) => {
    const order = raceOrderSchema.safeParse(request).data;
    return order ? handlers.openRace(caller, order) : 'malformed';
  });
  grpc.addService({ OpenRace: OPEN_RACE }, { OpenRace: openRace });

  const play = (stream: Stream): void => {
    const caller = server.peerOf(stream);
    const refusal = caller?.refusalReason();
    if (refusal) caller?.refused(refusal);
    else if (caller) handlers.onPlayCall(caller);
    stream.write(writeRefusal('server-only'));
    stream.end();
  };
  grpc.addService({ Play: PLAY }, { Play: play });

  return opened;
}
