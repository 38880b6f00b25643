import { loadService } from '../grpc/load-proto';

// gRPC's own limit on a message is the only one here, since a server can set its limit on data.
const method = loadService('relay.proto', 'RelayService', Infinity);

export const RELAY = {
  HoldRoom: method('HoldRoom'),
  Tunnel: method('Tunnel'),
  ListRooms: method('ListRooms'),
};
