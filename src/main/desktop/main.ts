import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { inEnglish } from '../../../locales/english';
import { readPreferences } from '../../machine/api/preferences';
import type { Application } from '../app/application';
import { reportFailure, messageOf } from '../flags/errors';
import { onStopSignal } from '../system/stop-signals';
import { parseElectronArguments, type LaunchReport } from '../flags/window';
import { isInvite } from '../net/address/is-invite';
import { openProfile } from '../store/profile';
import { openSettings } from '../store/settings';
import { APP_ID } from './app-id';
import { askBeforeClosing } from './confirm-close';
import { awaitInvites, forwardToRunningCopy } from './protocol-links';
import { connectPage } from './ipc-bridge';
import { installMenu } from './menu';
import { adoptTheme } from './theme';
import { createWindow, loadPage } from './window';
import { rememberSize } from './window-size';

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
  app.setPath('userData', chromiumDirectory(profile.directory));
  const settings = openSettings(profile.directory);

  if (app.isPackaged && process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Or Electron would build a menu of its own first.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  adoptTheme(readPreferences(settings.get()));
  installMenu(inEnglish);
  const window = createWindow(settings.get().window);
  const storeSize = rememberSize(window, settings);
  const loaded = loadPage(window);

  // Only now, so that the page's process starts up while this one reads the application's code.
  const opening: Promise<Application> = import('../app/application').then(({ openApplication }) =>
    openApplication({ ...options, profile, settings }),
  );
  // The profile is left for the exit to release: Chromium writes there until the very end.
  onQuit(async () => {
    storeSize();
    if (!window.isDestroyed()) window.hide();
    await (await opening).close();
  });

  const application = await opening;
  connectPage(window, application);
  application.subscribe((view) => {
    adoptTheme(view.preferences);
  });
  askBeforeClosing(window, application);
  takeInvites(window, application);
  await loaded;
  if (process.connected) process.send?.({ type: 'opened' } satisfies LaunchReport);
}

onStopSignal(quit);
process.on('disconnect', quit);
process.on('uncaughtException', abort);
start().catch(abort);
