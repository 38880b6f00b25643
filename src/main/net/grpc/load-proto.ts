import { loadSync, type MethodDefinition, type ServiceDefinition } from '@grpc/proto-loader';
import { packagePath } from '../../system/package-root';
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

/** Reads a service from proto/, and gives its methods by name. */
export function loadService(file: string, name: string, limit: number): (method: string) => Method {
  const definition = loadSync(`battleship/v1/${file}`, {
    includeDirs: [packagePath('proto')],
    enums: String,
    defaults: true,
  });
  return (methodName) => {
    const method = (definition[`battleship.v1.${name}`] as ServiceDefinition)[methodName];
    if (!method) throw new Error(`proto/ has no ${name}.${methodName}`);
    return {
      ...method,
      requestDeserialize: catchDecodeErrors(method.requestDeserialize, limit),
      responseDeserialize: catchDecodeErrors(method.responseDeserialize, limit),
    };
  };
}

/** The one call between two players. */
export const PLAY = loadService('link.proto', 'LinkService', LIMITS.frameBytes)('Play');
