import { randomBytes, randomInt } from 'node:crypto';
import type { Environment } from '../../machine/runtime/environment';
import { nodeSignatures } from './signatures';

export const nodeEnvironment: Environment = {
  clock: {
    now: Date.now,
    setTimeout: (task, delay) => setTimeout(task, delay),
    clearTimeout: (timer) => {
      clearTimeout(timer as NodeJS.Timeout | undefined);
    },
  },
  // A fleet is a secret, and Math.random's next values can be worked out from its last.
  random: () => randomInt(2 ** 32) / 2 ** 32,
  secret: (bytes) => randomBytes(bytes).toString('hex'),
  signatures: nodeSignatures,
};
