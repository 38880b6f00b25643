import type { Clock } from '../../src/machine/runtime/environment';

interface Timer {
  at: number;
  task?: () => void;
}

/** Time that passes only from one timer to the next. */
export class SimulatedClock implements Clock {
  private time = Date.UTC(2030, 0, 1);
  /** Soonest last; timers for the same moment keep their order. */
  private readonly timers: Timer[] = [];

  /** How many timers are set. */
  get pending() {
    return this.timers.filter(({ task }) => task).length;
  }

  now() {
    return this.time;
  }

  setTimeout(task: () => void, delay: number) {
    const timer = { at: this.time + delay, task };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }

  clearTimeout(timer: unknown) {
    if (timer) (timer as Timer).task = undefined;
  }

  /** Runs timers until the condition holds or `limit` milliseconds have passed. */
  runUntil(condition: () => boolean, limit: number) {
    const end = this.time + limit;
    while (!condition()) {
      const next = this.timers.at(-1);
      if (!next || next.at > end) {
        this.time = end;
        return false;
      }
      this.timers.pop();
      this.time = next.at;
      next.task?.();
    }
    return true;
  }

  run(duration: number) {
    this.runUntil(() => false, duration);
  }
}
