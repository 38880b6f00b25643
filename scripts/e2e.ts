import { findChromium, withDisplay } from '../e2e/support/runtimes';
import { obtainElectron } from '../src/main/cli/electron-binary';
import { run, tool } from './processes.mjs';

const playwright = [...tool('playwright'), 'test'];
const onDisplay = withDisplay(playwright);
const needs = {
  electron: onDisplay.ok ? await obtainElectron() : onDisplay,
  browser: findChromium(),
};

const projects: string[] = [];
let passed = true;
for (const [project, need] of Object.entries(needs)) {
  if (need.ok) {
    projects.push(`--project=${project}`);
  } else if (process.env.CI) {
    console.error(`FAILED: CI may not skip the ${project} scenarios. ${need.message}`);
    passed = false;
  } else {
    console.error(`SKIPPED: the ${project} scenarios. ${need.message}`);
  }
}

if (passed && projects.length > 0) {
  passed = run([...(onDisplay.ok ? onDisplay.value : playwright), ...projects]);
}
process.exitCode = passed ? 0 : 1;
