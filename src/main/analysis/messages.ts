import type { JobName, JobReport, Jobs } from '../../machine/app/analysis-service';

export interface Start<Name extends JobName = JobName> {
  readonly type: 'start';
  readonly id: number;
  readonly name: Name;
  readonly input: Jobs[Name]['input'];
}

/** From the main thread to the worker. */
export type WorkerRequest =
  Start | { readonly type: 'cancel'; readonly id: number } | { type: 'end' };

/** From the worker to the main thread. */
export type WorkerReply =
  | { readonly type: 'report'; readonly id: number; readonly report: JobReport<JobName> }
  | { readonly type: 'done'; readonly id: number };
