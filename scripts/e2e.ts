// Runs the Playwright projects that are named as arguments, with a display if Electron needs one.
import { findChromium, withDisplay } from '../e2e/support/runtimes';
import { obtainElectron } from '../src/main/cli/launch/electron-binary';
import { run, tool } from './processes.mjs';

const wanted = process.argv.slice(2);
/** The checks of an installed app have a configuration of their own, and need both runtimes. */
const installed = wanted.includes('installed');
const playwright = [...tool('playwright'), 'test', ...(installed ? ['-c', 'e2e/installed'] : [])];
const onDisplay = withDisplay(playwright);
const electron = onDisplay.ok ? await obtainElectron() : onDisplay;
const chromium = findChromium();

function missingFor(project: string) {
  const needs = installed
    ? [electron, chromium]
    : [project.startsWith('electron') ? electron : chromium];
  return needs.find((runtime) => !runtime.ok);
}

const projects: string[] = [];
let passed = true;
for (const project of wanted) {
  const missing = missingFor(project);
  if (!missing) {
    projects.push(`--project=${project}`);
  } else if (process.env.CI || installed) {
    console.error(`FAILED: this run may not skip the ${project} tests. ${missing.message}`);
    passed = false;
  } else {
    console.error(`SKIPPED: the ${project} tests. ${missing.message}`);
  }
}

if (passed && projects.length > 0) {
  passed = run([...(onDisplay.ok ? onDisplay.value : playwright), ...projects]);
}
process.exitCode = passed ? 0 : 1;
