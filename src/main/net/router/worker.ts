import { parentPort, workerData } from 'node:worker_threads';
import type { Reply, RouterRequest } from './messages';

async function answer(request: RouterRequest): Promise<Reply<unknown>> {
  const { client } = await (request.protocol === 'upnp' ? import('./upnp') : import('./nat-pmp'));
  switch (request.call) {
    case 'find':
      return client.find(...request.args);
    case 'map':
      return client.map(...request.args);
    case 'unmap':
      return client.unmap(...request.args);
  }
}

// Whatever is thrown ends this thread, and reaches the caller as the worker's error.
void answer(workerData as RouterRequest).then((reply) => parentPort?.postMessage(reply));
