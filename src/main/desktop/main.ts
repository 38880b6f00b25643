import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { reportFailure, messageOf } from '../flags/errors';
import { onStopSignal } from '../system/stop-signals';
import { parseElectronArguments, type LaunchReport } from '../flags/window';
import { isInvite } from '../net/address/is-invite';
import { cacheCompiledCode } from '../store/code-cache';
import { openProfile } from '../store/profile';
import { awaitInvites, forwardToRunningCopy } from './protocol-links';

/** Long enough for Home to have been painted. */
const HOME_FIRST_MS = 1000;

/** Two copies that shared Chromium's folder would fight over its caches. */
function chromiumDirectory(profile: string): string {
  const directory = join(profile, 'electron');
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return directory;
  } catch {
    return mkdtempSync(join(tmpdir(), 'battleship-'));
  }
}

/** The page loads only files, so Chromium's network service is not worth a process of its own. */
function keepNetworkInProcess(): void {
  const given = app.commandLine.getSwitchValue('enable-features');
  // Chromium has renamed the feature, and passes over a name that it does not know.
  const features = [given, 'NetworkServiceInProcess', 'NetworkServiceInProcess2'].filter(Boolean);
  app.commandLine.appendSwitch('enable-features', features.join());
}

/** Whatever calls `app.quit()`, `finish` runs once to its end, and nobody is asked anything. */
function onQuit(finish: () => Promise<void>): void {
  let finished: Promise<void> | undefined;
  app.on('before-quit', (event) => {
    event.preventDefault();
    finished ??= finish().then(() => {
      app.exit(0);
    }, abort);
  });
}

function quit(): void {
  app.quit();
}

function abort(error: unknown): void {
  if (process.connected) {
    const report: LaunchReport = { type: 'failed', message: messageOf(error) };
    process.send?.(report, () => {
      app.exit(1);
    });
    return;
  }
  const status = reportFailure(error);
  // An installed app has no terminal to read the sentence in.
  if (status === 1 && !process.defaultApp) dialog.showErrorBox(app.name, messageOf(error));
  app.exit(status);
}

async function start(): Promise<void> {
  const options = parseElectronArguments(process.argv, !process.defaultApp);
  const takeInvites = awaitInvites();
  const profile = await openProfile(options.profile);
  const { address = '' } = options;
  const first = profile.number > 1 && isInvite(address) ? dirname(profile.directory) : undefined;
  if (first !== undefined && forwardToRunningCopy(address, chromiumDirectory(first))) {
    app.exit(0);
    return;
  }
  const chromium = chromiumDirectory(profile.directory);
  app.setPath('userData', chromium);
  keepNetworkInProcess();

  const storeCompiledCode = cacheCompiledCode(join(chromium, 'compiled-code'));
  const { openWindow } = await import('./open-window');
  await openWindow({ options, profile, takeInvites, onQuit });
  setTimeout(storeCompiledCode, HOME_FIRST_MS);
  if (process.connected) process.send?.({ type: 'opened' } satisfies LaunchReport);
}

onStopSignal(quit);
process.on('disconnect', quit);
process.on('uncaughtException', abort);
start().catch(abort);
