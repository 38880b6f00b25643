// Runs vitest's `runtimes` project with a display, where only loopback can be reached.
import { withDisplay } from '../e2e/support/runtimes';
import { run, tool } from './processes.mjs';
import { IS_SUPPORTED } from './runtime-sources.mjs';

/** A user namespace lets anyone make a network namespace, whose loopback starts out down. */
const ONLY_LOOPBACK = [
  ...['unshare', '--map-root-user', '--net'],
  ...['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'],
];

function confined(command: readonly string[]): readonly string[] {
  if (run([...ONLY_LOOPBACK, 'true'])) return [...ONLY_LOOPBACK, ...command];
  console.error('With no network namespace, only their settings keep these runtimes offline.');
  return command;
}

if (IS_SUPPORTED) {
  const vitest = [...tool('vitest'), 'run', '--project', 'runtimes', '--reporter', 'verbose'];
  const command = confined([...vitest, ...process.argv.slice(2)]);
  // The test that needs a display says so if there is none.
  const onDisplay = withDisplay(command);
  process.exitCode = run(onDisplay.ok ? onDisplay.value : command) ? 0 : 1;
} else {
  console.error('SKIPPED: the tests on other runtimes, which are for Linux on x64.');
}
