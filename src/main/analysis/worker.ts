import { setImmediate as nextTurn } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import type { JobName, JobReport } from '../../machine/app/analysis-service';
import { JOBS } from './jobs';
import type { WorkerRequest, WorkerReply, Start } from './messages';

/** Each report becomes a whole View, so of those that come faster only the latest is sent. */
const REPORT_INTERVAL_MS = 200;

const directory = workerData as string;
const running = new Map<number, Generator<unknown, unknown>>();

function reply(message: WorkerReply): void {
  parentPort?.postMessage(message);
}

async function run<Name extends JobName>({ id, name, input }: Start<Name>): Promise<void> {
  const steps = JOBS[name](input, directory);
  running.set(id, steps);
  let unsent: JobReport<JobName> | undefined;
  let sentAt = -Infinity;

  for (const report of steps) {
    unsent = report;
    if (performance.now() - sentAt >= REPORT_INTERVAL_MS) {
      reply({ type: 'report', id, report });
      [unsent, sentAt] = [undefined, performance.now()];
    }
    await nextTurn();
  }
  if (unsent) reply({ type: 'report', id, report: unsent });
  reply({ type: 'done', id });
  running.delete(id);
}

parentPort?.on('message', (order: WorkerRequest) => {
  // Electron only warns of an unhandled rejection, which would leave the job's listener waiting.
  if (order.type === 'start') run(order).catch(() => process.exit(1));
  else if (order.type === 'cancel') running.get(order.id)?.return(undefined);
  else {
    for (const steps of running.values()) steps.return(undefined);
    parentPort?.close();
  }
});
