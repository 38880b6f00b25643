import { loadSync, type MethodDefinition, type ServiceDefinition } from '@grpc/proto-loader';
import { packagePath } from '../package-root';
import { LIMITS } from './limits';

/** These stand for bytes that are no frame, so that the stream can end with a reason. */
export const UNREADABLE = Object.freeze({ unreadable: true });
export const OVERSIZED = Object.freeze({ oversized: true });

function forgiving(deserialize: (bytes: Buffer) => object): (bytes: Buffer) => object {
  return (bytes) => {
    if (bytes.length > LIMITS.frameBytes) return OVERSIZED;
    try {
      return deserialize(bytes);
    } catch {
      return UNREADABLE;
    }
  };
}

function loadPlay(): MethodDefinition<object, object> {
  const definition = loadSync('battleship/v1/link.proto', {
    includeDirs: [packagePath('proto')],
    enums: String,
    defaults: true,
  });
  const { Play } = definition['battleship.v1.LinkService'] as ServiceDefinition;
  if (!Play) throw new Error('proto/ has no LinkService.Play');
  return {
    ...Play,
    requestDeserialize: forgiving(Play.requestDeserialize),
    responseDeserialize: forgiving(Play.responseDeserialize),
  };
}

/** The one call of the protocol. What it reads is unchecked until `readFrame` has seen it. */
export const PLAY = loadPlay();
