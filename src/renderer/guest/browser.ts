import { bytesToHex } from '@noble/hashes/utils.js';
import type { OpenSocket } from '../../machine/guest/socket-dial';
import type { KeyValueStorage } from '../../machine/guest/storage';
import type { Environment } from '../../machine/runtime/environment';
import { nobleSignatures } from './signatures';

const secret = (bytes: number): string => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

export const browserEnvironment: Environment = {
  clock: {
    now: Date.now,
    setTimeout: (task, delay) => window.setTimeout(task, delay),
    clearTimeout: (timer) => {
      window.clearTimeout(timer as number | undefined);
    },
  },
  // A fleet is a secret, and Math.random's next values can be worked out from its last.
  random: () => parseInt(secret(4), 16) / 2 ** 32,
  secret,
  signatures: nobleSignatures,
};

/** A browser that refuses its storage throws at the very name of it. */
function withStorage<Value>(task: (storage: Storage) => Value): Value | undefined {
  try {
    return task(localStorage);
  } catch {
    return undefined;
  }
}

export const browserStorage: KeyValueStorage = {
  get: (key) => withStorage((storage) => storage.getItem(key)) ?? undefined,
  set: (key, value) =>
    withStorage((storage) => {
      storage.setItem(key, value);
      return true;
    }) ?? false,
  remove(key) {
    withStorage((storage) => {
      storage.removeItem(key);
    });
  },
  keys: () => withStorage(Object.keys) ?? [],
};

export const openSocket: OpenSocket = (events) => {
  const url = new URL(`./socket${location.search}`, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  const socket = new WebSocket(url);
  socket.onopen = events.opened;
  socket.onclose = events.closed;
  socket.onmessage = ({ data }) => {
    events.heard(String(data));
  };
  return {
    send(text) {
      socket.send(text);
    },
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
};
