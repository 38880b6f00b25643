import { loadSync, type MethodDefinition, type ServiceDefinition } from '@grpc/proto-loader';
import { packagePath } from '../../system/package-root';
import type {
  LinkServiceDefinition,
  RefereeServiceDefinition,
  RelayServiceDefinition,
} from '../generated/wire-types';
import { LIMITS } from './limits';

/** These stand for bytes that are no frame, so that the stream can end with a reason. */
export const UNREADABLE = Object.freeze({ unreadable: true });
export const OVERSIZED = Object.freeze({ oversized: true });

/** What a call reads is unchecked: it has its declared types, and nothing more is sure. */
export type Method = MethodDefinition<object, object>;

function catchDecodeErrors(
  deserialize: (bytes: Buffer) => object,
  limit: number,
): typeof deserialize {
  return (bytes) => {
    if (bytes.length > limit) return OVERSIZED;
    try {
      return deserialize(bytes);
    } catch {
      return UNREADABLE;
    }
  };
}

/** scripts/wire-types.mjs generates the types for these same options. */
const PACKAGE = loadSync(
  ['link', 'relay', 'referee'].map((name) => `battleship/v1/${name}.proto`),
  { includeDirs: [packagePath('proto')], enums: String, longs: Number, defaults: true },
);

function service<Name extends string>(name: string, limit: number): Record<Name, Method> {
  const methods = Object.entries(PACKAGE[`battleship.v1.${name}`] as ServiceDefinition);
  const guarded = methods.map(([methodName, method]) => [
    methodName,
    {
      ...method,
      requestDeserialize: catchDecodeErrors(method.requestDeserialize, limit),
      responseDeserialize: catchDecodeErrors(method.responseDeserialize, limit),
    },
  ]);
  return Object.fromEntries(guarded) as Record<Name, Method>;
}

export const LINK = service<keyof LinkServiceDefinition>('LinkService', LIMITS.frameBytes);
/** The one call between two players. */
export const PLAY = LINK.Play;

// gRPC's own limit on a message is the only one here, since a server can set its limit on data.
export const RELAY = service<keyof RelayServiceDefinition>('RelayService', Infinity);
export const REFEREE = service<keyof RefereeServiceDefinition>('RefereeService', Infinity);
