import { Worker } from 'node:worker_threads';
import { fail } from '../../game/result';
import type { AnalysisService, JobName, JobReport, Jobs } from '../../machine/app/analysis-service';
import { packagePath } from '../system/package-root';
import type { WorkerRequest, WorkerReply } from './messages';

/** Longer than a player thinks about a move: a new thread is many times slower to give its first odds. */
const IDLE_MS = 60_000;
/** How long a worker that was asked to end may take to save the index. */
const GRACE_MS = 2000;

const DIED = fail('notice.analysis-stopped');

type Listener = (report: JobReport<JobName>) => void;

/** Runs jobs on one worker thread, which exists only while there is work and shortly after. */
export class AnalysisClient implements AnalysisService {
  private worker: Worker | undefined;
  private readonly listeners = new Map<number, Listener>();
  private jobs = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly directory: string,
    private readonly script = packagePath('dist', 'main', 'analysis.cjs'),
  ) {}

  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    listener: (report: JobReport<Name>) => void,
  ): () => void {
    const id = ++this.jobs;
    clearTimeout(this.idleTimer);
    this.listeners.set(id, listener);
    this.worker ??= this.startWorker();
    this.order({ type: 'start', id, name, input });
    return () => {
      if (!this.listeners.has(id)) return;
      this.order({ type: 'cancel', id });
      this.forget(id);
    };
  }

  /** Cancels every job and ends the thread. A later job starts another. */
  async close(): Promise<void> {
    const { worker } = this;
    this.order({ type: 'end' });
    this.dropWorker();
    if (!worker) return;
    const overdue = setTimeout(() => void worker.terminate(), GRACE_MS);
    await new Promise((resolve) => worker.once('exit', resolve));
    clearTimeout(overdue);
  }

  private order(order: WorkerRequest): void {
    this.worker?.postMessage(order);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.script, { workerData: this.directory, execArgv: [] });
    worker.on('message', (reply: WorkerReply) => {
      if (reply.type === 'report') this.listeners.get(reply.id)?.(reply.report);
      else this.forget(reply.id);
    });
    // An error is always followed by the exit, but would be thrown here if nobody listened.
    worker.on('error', () => undefined);
    worker.on('exit', () => {
      if (worker !== this.worker) return;
      const orphans = [...this.listeners.values()];
      this.dropWorker();
      for (const listener of orphans) listener(DIED);
    });
    return worker;
  }

  private forget(id: number): void {
    if (!this.listeners.delete(id) || this.listeners.size > 0) return;
    this.idleTimer = setTimeout(() => void this.close(), IDLE_MS);
  }

  private dropWorker(): void {
    clearTimeout(this.idleTimer);
    this.listeners.clear();
    this.worker = undefined;
  }
}
