import type { BrowserOptions } from '../../browser/browser-mode';
import { cannot, type CommandResult } from '../../flags/errors';
import { hasDisplay, obtainElectron } from './electron-binary';
import { runElectron } from './electron-process';
import { formatElectronArguments } from '../../flags/window';

export interface LaunchOptions extends BrowserOptions {
  readonly browser?: boolean;
}

async function runDesktop(options: LaunchOptions): Promise<CommandResult<void>> {
  if (!hasDisplay()) return cannot('There is no display to open a window on.');
  const binary = await obtainElectron();
  return binary.ok ? runElectron(binary.value, formatElectronArguments(options)) : binary;
}

/** Opens the game in a desktop window if one can be had, else in browser mode, until it ends. */
export async function launch(options: LaunchOptions): Promise<void> {
  if (!options.browser) {
    const run = await runDesktop(options);
    if (run.ok) return;
    console.error(`Going on in browser mode. ${run.message}`);
  }
  const { runBrowserMode } = await import('../../browser/browser-mode');
  await runBrowserMode(options);
}
