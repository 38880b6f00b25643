import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { findOnPath } from '../../e2e/support/runtimes';
import { FROM_CONDA_FORGE, FROM_DEBIAN, folderOf } from '../../scripts/runtime-sources.mjs';
import { hasDisplay } from '../../src/main/cli/launch/electron-binary';

/** Finds the programs that a test needs. Without one it is skipped, or with `CI` set it fails. */
export class Programs {
  constructor(private readonly context: Pick<TestContext, 'skip' | 'task'>) {}

  fetched(name: keyof typeof FROM_CONDA_FORGE): string[] {
    const programs = FROM_CONDA_FORGE[name].programs.map((path) => join(folderOf(name), path));
    if (programs.every((program) => existsSync(program))) return programs;
    return this.lack(`${name} has not been fetched. Run "npm run fetch:runtimes".`);
  }

  installed(name: keyof typeof FROM_DEBIAN): string {
    const advice = `Install it ("apt install ${FROM_DEBIAN[name]}").`;
    return findOnPath(name) ?? this.lack(`${name} was not found. ${advice}`);
  }

  requireDisplay(): void {
    if (!hasDisplay()) this.lack('There is no display. Install Xvfb ("apt install xvfb xauth").');
  }

  private lack(message: string): never {
    const { task, skip } = this.context;
    if (process.env.CI) throw new Error(`This run may not skip a runtime. ${message}`);
    console.error(`SKIPPED: ${task.name}. ${message}`);
    return skip(message);
  }
}
