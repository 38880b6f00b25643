import open from 'open';
import { openApplication } from '../app/application';
import { onStopSignal } from '../system/stop-signals';
import type { WindowOptions } from '../flags/window';
import { packagePath } from '../system/package-root';
import { openProfile } from '../store/profile';
import { openSettings } from '../store/settings';
import { openPageServer } from './page-server';
import { connectSocket } from './socket-bridge';

export interface BrowserOptions extends WindowOptions {
  readonly uiPort?: number;
  readonly open: boolean;
}

/** Serves the game to a browser on this computer until the process is asked to stop. */
export async function runBrowserMode(options: BrowserOptions): Promise<void> {
  const stopped = new Promise((resolve) => onStopSignal(resolve));
  const profile = await openProfile(options.profile);
  const settings = openSettings(profile.directory);
  // The port comes first: with an address to join, opening the application takes a seat.
  const server = await openPageServer(packagePath('dist', 'renderer'), options.uiPort ?? 0);
  try {
    const application = openApplication({ ...options, profile, settings });
    server.onSocket((socket) => {
      connectSocket(socket, application);
    });

    console.error('Battleship is running at this address. Press Ctrl+C to stop it.');
    console.log(server.url);
    // The address is on the screen, so a browser that will not open needs no further word.
    if (options.open) open(server.url).catch(() => undefined);

    await stopped;
    await application.close();
  } finally {
    await server.close();
    await profile.release();
  }
}
