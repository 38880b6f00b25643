import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/main/system/package-root';
import { HAS_UNIX_FILES, IS_LINUX } from '../support/platform';
import { temporaryFolder } from '../support/temporary-folder';

/** A copy of the built package, whose `electron` is a stand-in that can download nothing. */
let home: string;

function write(path: string, content: string): void {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content, { mode: 0o755 });
}

const standInInstaller = (code: string) => write('node_modules/electron/install.js', code);
const standInElectron = (code: string) =>
  write('node_modules/electron/dist/electron', `#!/usr/bin/env node\n${code}`);

beforeEach(() => {
  home = temporaryFolder();
  for (const part of ['package.json', 'dist', 'proto']) {
    cpSync(packagePath(part), join(home, part), { recursive: true });
  }
  write('node_modules/electron/package.json', '{}');
  write('node_modules/electron/index.js', 'throw new Error("This would start a download.")');
  standInInstaller('require("fs").writeFileSync(__dirname + "/tried", ""); process.exit(1)');
});

function launch(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const flags = ['--no-open', '--bind', '127.0.0.1', '--profile', join(home, 'profile')];
  const child = spawn(process.execPath, [join(home, 'dist/main/cli.cjs'), ...flags, ...args], {
    env: { PATH: process.env.PATH, DISPLAY: 'stand-in', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output, ended };
}

/** Checks that the game is served and ends cleanly, and gives the line that said why. */
async function fallbackReason(env?: NodeJS.ProcessEnv) {
  const { child, output, ended } = launch([], env);
  await expect.poll(() => output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/\n$/);
  expect(await (await fetch(output.stdout)).text()).toContain('<title>Battleship</title>');
  child.kill('SIGINT');
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  return /^Going on in browser mode\. (.*)$/m.exec(stderr)?.[1];
}

const triedToDownload = () => existsSync(join(home, 'node_modules/electron/tried'));

describe.runIf(IS_LINUX)('the launcher falls back to browser mode', () => {
  it('without a display, and downloads nothing', async () => {
    expect(await fallbackReason({ DISPLAY: '' })).toContain('no display');
    expect(triedToDownload()).toBe(false);
  });

  it('when told not to download Electron', async () => {
    const env = { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' };
    expect(await fallbackReason(env)).toContain('ELECTRON_SKIP_BINARY_DOWNLOAD');
    expect(triedToDownload()).toBe(false);
  });

  it('when the download fails', async () => {
    expect(await fallbackReason()).toContain('could not be downloaded');
    expect(triedToDownload()).toBe(true);
  });

  it('when the override names a folder without Electron', async () => {
    const env = { ELECTRON_OVERRIDE_DIST_PATH: home };
    expect(await fallbackReason(env)).toContain(join(home, 'electron'));
  });

  it('when Electron cannot be run', async () => {
    mkdirSync(join(home, 'node_modules/electron/dist/electron'), { recursive: true });
    expect(await fallbackReason()).toContain('could not be started: permission was denied');
  });

  it.each([
    [
      'FATAL: The SUID sandbox helper binary was found',
      /Ubuntu 24\.04.*chmod 4755 .*chrome-sandbox/,
    ],
    ['electron: error while loading shared libraries: libnss3.so: cannot open', /libnss3\.so/],
    ['ERROR: Missing X server or $DISPLAY', /could not open the display/],
    ['something new', /stopped as it started \(SIGKILL\)/],
  ])('when Electron aborts with "%s"', async (lastWords, reason) => {
    standInElectron(`console.error(${JSON.stringify(lastWords)}); process.kill(process.pid, 9)`);
    expect(await fallbackReason()).toMatch(reason);
  });
});

describe.runIf(HAS_UNIX_FILES)('the launcher', () => {
  it('runs the Electron that it downloaded, with the sandbox on unless it is root', async () => {
    write('download/electron', '#!/bin/sh\necho "$@" > "$(dirname "$0")/args"');
    standInInstaller(
      'require("fs").renameSync(__dirname + "/../../download", __dirname + "/dist")',
    );
    expect(await launch(['--name', 'Ann']).ended).toMatchObject({ status: 0, stdout: '' });
    const args = readFileSync(join(home, 'node_modules/electron/dist/args'), 'utf8');
    expect(args).toContain(`${home} --name=Ann`);
    expect(args.includes('--no-sandbox')).toBe(process.getuid?.() === 0);
  });

  it('fails, and opens no browser, when a window that had opened crashes', async () => {
    standInElectron('process.send({ type: "opened" }, () => process.exit(3))');
    expect(await launch().ended).toEqual({
      status: 1,
      stdout: '',
      stderr: 'The window closed unexpectedly (exit status 3).\n',
    });
  });
});

describe('the exit status', () => {
  it.each([['--help'], ['--version']])('is 0 for %s', async (flag) => {
    expect(await launch([flag]).ended).toMatchObject({ status: 0, stderr: '' });
  });

  it.each([['--nonsense'], ['--ui-port', 'many'], ['--port', '70000'], ['--name'], ['one', 'two']])(
    'is 2 for %s',
    async (...args) => {
      const { status, stdout, stderr } = await launch(args).ended;
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/^error: .+\n$/);
    },
  );

  it('is 2 for flags that come before a command', async () => {
    expect(await launch(['bot']).ended).toMatchObject({
      status: 2,
      stderr: 'error: put the flags after "bot"\n',
    });
  });

  it('is 1 for a profile that cannot be made', async () => {
    const profile = join(home, 'package.json', 'profile');
    const { status, stderr } = await launch(['--browser', '--profile', profile]).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/^The profile folder .+ cannot be used: .+\n$/);
  });

  it('is 1 for a --ui-port that is taken', async () => {
    const { output } = launch(['--browser']);
    await expect.poll(() => output.stdout).toContain('\n');
    const { port } = new URL(output.stdout);
    expect(await launch(['--browser', '--ui-port', port]).ended).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use. Choose another with --ui-port.\n`,
    });
  });
});
