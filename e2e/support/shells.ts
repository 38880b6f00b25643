import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  _electron,
  type Browser,
  type BrowserContextOptions,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { findElectron } from '../../src/main/cli/launch/electron-binary';
import { packagePath } from '../../src/main/system/package-root';

/** One running copy of the app, in either shell. */
export interface Instance {
  readonly page: Page;
  readonly process: ChildProcess;
  /** Missing in browser mode. */
  readonly electron?: ElectronApplication;
  /** Quits as the system would ask it to, keeping an unfinished match. */
  close(): Promise<void>;
  /** Ends the app with SIGKILL. */
  kill(): Promise<void>;
}

export const DEFAULT_WINDOW = { width: 1280, height: 760 };

export const CLI = packagePath('dist', 'main', 'cli.cjs');

/** The signals that ask an app to quit. Windows has none. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] =
  process.platform === 'win32' ? [] : ['SIGTERM', 'SIGINT'];

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

export async function startElectron(
  args: string[],
  env: NodeJS.ProcessEnv,
  main = packagePath(),
): Promise<Instance> {
  // Playwright finds Electron by itself, but would download a missing one.
  const binary = findElectron();
  if (!binary.ok) throw new Error(binary.message);
  const electron = await _electron.launch({
    args: ['-r', packagePath('e2e', 'support', 'old-electron.cjs'), main, ...args],
    env: env as Record<string, string>,
  });
  const child = electron.process();
  return {
    page: await electron.firstWindow(),
    process: child,
    electron,
    close: () => electron.close(),
    async kill() {
      // A renderer can outlive the main process, and Playwright then waits for its pipes for ever.
      // Except on Windows, it starts Electron in a process group of its own.
      if (child.pid !== undefined && process.platform !== 'win32')
        process.kill(-child.pid, 'SIGKILL');
      await endProcess(child, 'SIGKILL');
    },
  };
}

export async function startInBrowser(
  browser: Browser,
  args: string[],
  env: NodeJS.ProcessEnv,
  [program, ...command] = [process.execPath, CLI],
): Promise<Instance> {
  const child = spawn(program, [...command, '--browser', '--no-open', ...args], { env });
  let log = '';
  child.stderr.on('data', (text) => (log += String(text)));
  try {
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once('line', resolve);
      child.once('close', () => reject(new Error(`Browser mode did not start: ${log}`)));
    });
    const context = await browser.newContext({
      viewport: DEFAULT_WINDOW,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const page = await context.newPage();
    await page.goto(url);
    return {
      page,
      process: child,
      kill: () => endProcess(child, 'SIGKILL'),
      async close() {
        await context.close();
        await endProcess(child, 'SIGTERM');
      },
    };
  } catch (error) {
    await endProcess(child, 'SIGKILL');
    throw error;
  }
}

/** A page in either shell, with no app behind it. */
export type BlankPage = Pick<Instance, 'page' | 'close'>;

export async function startBlankPage(
  browser: Browser,
  device?: BrowserContextOptions,
): Promise<BlankPage> {
  const page = await browser.newPage(device);
  return { page, close: () => page.close() };
}

export async function startBlankElectron(): Promise<BlankPage> {
  const data = mkdtempSync(join(tmpdir(), 'battleship-e2e-'));
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const main = packagePath('e2e', 'support', 'bare-window.cjs');
  const electron = await startElectron([`--user-data-dir=${data}`], env, main);
  return {
    page: electron.page,
    async close() {
      await electron.close();
      rmSync(data, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
