import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { onStopSignal } from '../../system/stop-signals';

export interface ShellCommand {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends the command and everything that it started. */
  kill(): void;
}

/**
 * Runs "$1" beside a watcher, which kills their whole process group when descriptor 3 closes. The
 * system closes it however this process ends, so not even SIGKILL leaves the command behind.
 */
const WATCHED = '{ read _ <&3; kill -KILL 0; } >&- 2>&- & exec /bin/sh -c "$1" 3<&-';

function startOnPosix(command: string): ShellCommand {
  const child = spawn('/bin/sh', ['-c', WATCHED, 'sh', command], {
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const kill = (): void => void child.stdio[3]?.destroy();
  child.once('exit', kill);
  return { child, kill };
}

/** Windows has no process groups, so the tree is walked while its root is still there. */
function startOnWindows(command: string): ShellCommand {
  const child = spawn(command, { shell: true, windowsHide: true });
  const kill = (): void => {
    if (child.exitCode !== null) return;
    spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    // Its exit is waited for, so the shell has to end even if taskkill was refused.
    child.kill();
  };
  const unwatch = onStopSignal((signal) => {
    kill();
    unwatch();
    if (process.listenerCount(signal) === 0) process.kill(process.pid);
  });
  process.once('exit', kill);
  child.once('exit', unwatch);
  return { child, kill };
}

/** Starts a command line as the system's shell reads it. It does not outlive this process. */
export const startShellCommand = process.platform === 'win32' ? startOnWindows : startOnPosix;
