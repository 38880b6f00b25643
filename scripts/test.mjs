import { prepare } from './dist.mjs';
import { run, tool } from './processes.mjs';

await prepare();

const passed = run([...tool('vitest'), 'run']) && run([...tool('tsx'), 'scripts/e2e.ts']);
process.exitCode = passed ? 0 : 1;
