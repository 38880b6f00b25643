import { Worker } from 'node:worker_threads';
import { packagePath } from '../../system/package-root';
import type { Protocol, Reply, RouterClient, RouterRequest } from './messages';

const ANSWER_LIMIT_MS = 5000;
/** Someone is waiting to quit, and the lease would end by itself. */
const REMOVAL_LIMIT_MS = 3000;

/**
 * The libraries throw from their sockets' listeners at a malformed packet, and wait for ever on a
 * silent router. So each request has a thread of its own, which takes the fault and the sockets with it.
 */
async function ask<Value>(
  request: RouterRequest,
  limitMs: number,
  cancelled?: AbortSignal,
): Promise<Reply<Value>> {
  const script = packagePath('dist', 'main', 'router.cjs');
  const worker = new Worker(script, { workerData: request, execArgv: [] });
  const stop = (): void => void worker.terminate();
  const overdue = setTimeout(stop, limitMs);
  cancelled?.addEventListener('abort', stop);

  let reply: Reply<Value> | undefined;
  worker.on('message', (answer: Reply<Value>) => {
    reply = answer;
    stop();
  });
  worker.on('error', (error) => {
    // A socket that could not be opened or connected has heard nothing, sensible or not.
    reply ??= { ok: false, fault: 'syscall' in error ? 'no-router' : 'nonsense' };
  });
  await new Promise((resolve) => worker.on('exit', resolve));
  clearTimeout(overdue);
  return reply ?? { ok: false, fault: 'no-router' };
}

/** A client whose calls neither reject nor hang. `cancelled` cuts its search short. */
export function workerClient(protocol: Protocol, cancelled?: AbortSignal): RouterClient {
  return {
    find: (...args) => ask({ protocol, call: 'find', args }, ANSWER_LIMIT_MS, cancelled),
    map: (...args) => ask({ protocol, call: 'map', args }, ANSWER_LIMIT_MS),
    unmap: (...args) => ask({ protocol, call: 'unmap', args }, REMOVAL_LIMIT_MS),
  };
}
