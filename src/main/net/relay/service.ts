import type { Socket } from 'node:net';
import type { ServerDuplexStream, handleUnaryCall } from '@grpc/grpc-js';
import type { Result } from '../../../game/result';
import type { ServerRefusal } from '../../../machine/protocol/server-error';
import type { Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { LINK, REFEREE, RELAY, UNREADABLE } from '../grpc/load-proto';
import { createGrpcServer, openTlsServer, type TlsServer } from '../grpc/tls-server';
import type { RoomCode } from '../address/room-code';
import { writeRefusal } from '../wire/frame';
import type { Timing } from '../timing';
import { RelayCall, type CallHooks } from './call';
import { isOtherVersion, listedRoomSchema, refusalSchema, type ListedRoom } from './frame';
import { raceOrderSchema, type OpenRaceRequest } from './open-race';

/** A host's line holds its room and one end of each of that room's tunnels. */
const STREAMS_PER_CONNECTION = 64;

/** In requests. A full lobby takes about this many times the work of any other reply. */
const UNARY_COST = 20;

/** One connection, as the transport needs to know it. */
export interface ClientGate extends Required<CallHooks> {
  /** Asked as each call starts: why this connection may not make it. */
  refusalReason(cost?: number): ServerRefusal | undefined;
}

/** What a server does with the calls that it gets. */
export interface RelayHandlers<Client extends ClientGate> {
  arrive(socket: Socket): Client;
  holdRoom(client: Client, call: RelayCall): Promise<void>;
  tunnel(client: Client, call: RelayCall): Promise<void>;
  listRooms(client: Client): ListedRoom[];
  openRace(client: Client, order: OpenRaceRequest): Promise<{ code: RoomCode } | ServerRefusal>;
  /** A player has dialed the server itself, as if it were a host. */
  onPlayCall(client: Client): void;
}

type Stream = ServerDuplexStream<object, object>;
type Reply = object | ServerRefusal;

function errorIn(request: object): ServerRefusal | undefined {
  if (request === UNREADABLE) return 'malformed';
  return isOtherVersion(request) ? 'version' : undefined;
}

/** A handler for streams, which reach `serve` only if their client may make them. */
function streaming<Client extends ClientGate>(
  server: TlsServer<Client>,
  serve: (client: Client, call: RelayCall) => Promise<void>,
): (stream: Stream) => void {
  return (stream) => {
    const client = server.peerOf(stream);
    const call = new RelayCall(stream, client);
    const refusal = client?.refusalReason();
    if (client && !refusal) void serve(client, call);
    else call.refuse(refusal ?? 'other');
  };
}

/** The same for single requests. A refusal is sent as a reply, not as a gRPC error. */
function unary<Client extends ClientGate>(
  server: TlsServer<Client>,
  answer: (client: Client, request: object) => Reply | Promise<Reply>,
): handleUnaryCall<object, object> {
  async function respond(client: Client | undefined, request: object): Promise<object> {
    const refusal = client?.refusalReason(UNARY_COST) ?? errorIn(request);
    const reply = client ? (refusal ?? (await answer(client, request))) : 'other';
    if (typeof reply !== 'string') return reply;
    client?.refused(reply);
    return { refusal: refusalSchema.encode({ code: 'server', cause: reply }) };
  }

  return (call, send) => {
    void respond(server.peerOf(call), call.request).then((response) => {
      send(null, response);
    });
  };
}

/** Serves the relay's calls with gRPC over TLS. */
export async function serveRelay<Client extends ClientGate>(
  identity: Identity,
  where: Binding,
  timing: Timing,
  handlers: RelayHandlers<Client>,
): Promise<Result<{ readonly port: number; close(): Promise<void> }>> {
  const grpc = createGrpcServer(timing.serverKeepAlive, {
    'grpc.max_concurrent_streams': STREAMS_PER_CONNECTION,
  });
  const opened = await openTlsServer(grpc, identity, where, (socket) => handlers.arrive(socket));
  if (!opened.ok) return opened;
  const server = opened.value;

  grpc.addService(RELAY, {
    HoldRoom: streaming(server, (client, call) => handlers.holdRoom(client, call)),
    Tunnel: streaming(server, (client, call) => handlers.tunnel(client, call)),
    ListRooms: unary(server, (client) => ({
      rooms: handlers.listRooms(client).map((room) => listedRoomSchema.encode(room)),
    })),
  } satisfies Record<keyof typeof RELAY, unknown>);

  const openRace = unary(server, (client, request) => {
    const order = raceOrderSchema.safeParse(request).data;
    return order ? handlers.openRace(client, order) : 'malformed';
  });
  grpc.addService(REFEREE, { OpenRace: openRace } satisfies Record<keyof typeof REFEREE, unknown>);

  const play = (stream: Stream): void => {
    const client = server.peerOf(stream);
    const refusal = client?.refusalReason();
    if (refusal) client?.refused(refusal);
    else if (client) handlers.onPlayCall(client);
    stream.write(writeRefusal('server-only'));
    stream.end();
  };
  grpc.addService(LINK, { Play: play });

  return opened;
}
