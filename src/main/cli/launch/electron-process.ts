import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inEnglish } from '../../../../locales/english';
import { succeed } from '../../../game/result';
import { packagePath } from '../../system/package-root';
import { describeFsError } from '../../system/errors';
import { sandboxSwitches } from './electron-binary';
import { CommandFailure, cannot, type CommandResult } from '../../flags/errors';
import type { LaunchReport } from '../../flags/window';
import { onStopSignal } from '../../system/stop-signals';

/** Chromium's helper processes can hold the pipe open after Electron itself has gone. */
const STDERR_DRAIN_MS = 200;
/** How much of Electron's own output is passed on when it stops for a reason not known here. */
const LAST_LINES = 10;

function explainAbort(binary: string, log: string, ending: string): string {
  if (/SUID sandbox|No usable sandbox/i.test(log)) {
    const helper = `"${join(dirname(binary), 'chrome-sandbox')}"`;
    return (
      "This system restricts Electron's sandbox, as Ubuntu 24.04 does; to get the window, run: " +
      `sudo chown root ${helper} && sudo chmod 4755 ${helper}`
    );
  }
  const library = /error while loading shared libraries: ([^\s:]+)/.exec(log)?.[1];
  if (library) return `Electron needs the system library ${library}, which is not installed.`;
  if (/Missing X server|cannot open display|Failed to connect to Wayland/i.test(log)) {
    return 'Electron could not open the display.';
  }
  const lastWords = log.trim().split('\n').slice(-LAST_LINES).join('\n');
  return `Electron stopped as it started (${ending}).${lastWords && ` It said: ${lastWords}`}`;
}

/** Runs the desktop app to its end. Fails if Electron never got as far as showing the game. */
export async function runElectron(binary: string, args: string[]): Promise<CommandResult<void>> {
  const child = spawn(binary, [...sandboxSwitches(), packagePath(), ...args], {
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    // Editors built on Electron leave this set in their terminals; it turns Electron into Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const seen: { log: string; report?: LaunchReport; stopped?: true } = { log: '' };
  child.on('message', (report: LaunchReport) => (seen.report = report));
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (seen.report) process.stderr.write(text);
    else seen.log += text;
  });
  // Hanging up asks for an orderly end on every system. A signal does not on Windows.
  const ignoreSignals = onStopSignal(() => {
    seen.stopped = true;
    if (!seen.report) child.kill();
    else if (child.connected) child.disconnect();
  });

  try {
    await once(child, 'exit');
    await Promise.race([once(child, 'close'), delay(STDERR_DRAIN_MS)]);
  } catch (error) {
    return cannot(`Electron could not be started: ${inEnglish(describeFsError(error))}.`);
  } finally {
    ignoreSignals();
    child.stderr?.destroy();
  }

  if (seen.report?.type === 'failed') throw new CommandFailure(seen.report.message);
  if (seen.stopped || child.exitCode === 0) return succeed(undefined);
  const ending = child.signalCode ?? `exit status ${String(child.exitCode)}`;
  if (!seen.report) return cannot(explainAbort(binary, seen.log, ending));
  throw new CommandFailure(`The window closed unexpectedly (${ending}).`);
}
