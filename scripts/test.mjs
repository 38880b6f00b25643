import { prepare } from './build-cache.mjs';
import { run, tool } from './processes.mjs';

await prepare();

const inWindows = [...tool('tsx'), 'scripts/e2e.ts'];
const passed =
  process.argv[2] === 'installed'
    ? run([...inWindows, 'installed'])
    : run([...tool('vitest'), 'run']) && run(inWindows);
process.exitCode = passed ? 0 : 1;
