import { spawn, type ChildProcess } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { packagePath } from '../src/main/system/package-root';

export const CLI = packagePath('dist/main/cli.cjs');

/** A benchmark's folder and the processes that it starts. */
export class Workbench {
  readonly folder: string;
  private readonly children: ChildProcess[] = [];

  constructor() {
    // Not the system's temporary folder, which is often in memory, where a sync costs nothing.
    mkdirSync(packagePath('.cache'), { recursive: true });
    this.folder = mkdtempSync(packagePath('.cache', 'bench-'));
  }

  /** Runs Node, and waits for the first line of JSON that has this `event`, or has none. */
  async start<Line>(args: string[], event?: string): Promise<Line & { child: ChildProcess }> {
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    this.children.push(child);
    if (!child.stdout) throw new Error('The process has no output');
    for await (const [text] of on(createInterface(child.stdout), 'line', { close: ['close'] })) {
      const line = JSON.parse(text as string) as Line & { event?: string };
      if (line.event === event) return { ...line, child };
    }
    throw new Error(`${args.join(' ')} ended early`);
  }

  async clear(): Promise<void> {
    const running = this.children.filter((child) => child.kill('SIGKILL'));
    await Promise.all(running.map((child) => once(child, 'exit')));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
