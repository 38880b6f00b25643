import { findChromium, withDisplay } from '../e2e/support/runtimes';
import { obtainElectron } from '../src/main/cli/launch/electron-binary';
import { run, tool } from './processes.mjs';

/** The checks of an installed app are one project, which needs both runtimes. */
const installed = process.argv[2] === 'installed';
const playwright = [...tool('playwright'), 'test', ...(installed ? ['-c', 'e2e/installed'] : [])];
const onDisplay = withDisplay(playwright);
const needs = {
  electron: onDisplay.ok ? await obtainElectron() : onDisplay,
  browser: findChromium(),
};

const projects: string[] = [];
let passed = true;
for (const [project, need] of Object.entries(needs)) {
  if (need.ok) {
    projects.push(`--project=${installed ? 'installed' : project}`);
  } else if (process.env.CI || installed) {
    console.error(`FAILED: this run may not skip the ${project} scenarios. ${need.message}`);
    passed = false;
  } else {
    console.error(`SKIPPED: the ${project} scenarios. ${need.message}`);
  }
}

if (passed && projects.length > 0) {
  passed = run([...(onDisplay.ok ? onDisplay.value : playwright), ...projects]);
}
process.exitCode = passed ? 0 : 1;
