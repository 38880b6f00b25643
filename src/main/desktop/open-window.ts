import { app, Menu } from 'electron';
import { readPreferences } from '../../machine/api/preferences';
import type { Application } from '../app/application';
import type { WindowOptions } from '../flags/window';
import type { Profile } from '../store/profile';
import { openSettings } from '../store/settings';
import { APP_ID } from './app-id';
import { askBeforeClosing } from './confirm-close';
import { connectPage } from './ipc-bridge';
import { adoptMenu } from './menu';
import type { awaitInvites } from './protocol-links';
import { adoptTheme } from './theme';
import { createWindow, ICON, loadPage } from './window';
import { rememberSize } from './window-size';

interface Launch {
  readonly options: WindowOptions;
  readonly profile: Profile;
  readonly takeInvites: ReturnType<typeof awaitInvites>;
  readonly onQuit: (finish: () => Promise<void>) => void;
}

/** Opens the window with an application behind it, and resolves once its page has loaded. */
export async function openWindow({ options, profile, takeInvites, onQuit }: Launch): Promise<void> {
  const settings = openSettings(profile.directory);

  if (app.isPackaged && process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Or Electron would build a menu of its own first.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  const preferences = readPreferences(settings.get());
  adoptTheme(preferences);
  await adoptMenu(preferences);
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
    void adoptMenu(view.preferences);
  });
  askBeforeClosing(window, application);
  takeInvites(window, application);
  await loaded;
  // Last, since the page need not wait while it is decoded. On macOS the app's bundle has the icon.
  if (process.platform !== 'darwin' && !window.isDestroyed()) window.setIcon(ICON);
}
