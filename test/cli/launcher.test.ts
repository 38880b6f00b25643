import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/main/system/package-root';
import { openMirror, openProxy, zipOf } from '../support/electron-mirror';
import { HAS_UNIX_FILES, IS_LINUX } from '../support/platform';
import { temporaryFolder } from '../support/temporary-folder';

const RELEASE = `45.0.0-${process.platform}-${process.arch}`;
const ARCHIVE = zipOf('electron', '#!/bin/sh\necho "$0 $@"');

/** A copy of the built package, whose `electron` is a stand-in that knows only the archive above. */
let home: string;
/** The user's own folder. */
let user: string;
let mirror: Awaited<ReturnType<typeof openMirror>>;

function write(path: string, content: string): void {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content, { mode: 0o755 });
}

const standInElectron = (code: string) =>
  write('node_modules/electron/dist/electron', `#!/usr/bin/env node\n${code}`);

beforeEach(async () => {
  [home, user, mirror] = [temporaryFolder(), temporaryFolder(), await openMirror(ARCHIVE)];
  for (const part of ['package.json', 'dist', 'proto']) {
    cpSync(packagePath(part), join(home, part), { recursive: true });
  }
  const checksums = {
    [`electron-v${RELEASE}.zip`]: createHash('sha256').update(ARCHIVE).digest('hex'),
  };
  write('mirror.pem', mirror.certificate);
  write('node_modules/electron/package.json', '{ "version": "45.0.0" }');
  write('node_modules/electron/checksums.json', JSON.stringify(checksums));
  write('node_modules/electron/index.js', 'throw new Error("This would start a download.")');
  for (const scope of ['@electron', '@electron-internal']) {
    symlinkSync(packagePath('node_modules', scope), join(home, 'node_modules', scope), 'junction');
  }
});

function launch(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const flags = ['--no-open', '--bind', '127.0.0.1', '--profile', join(user, 'profile')];
  const child = spawn(process.execPath, [join(home, 'dist/main/cli.cjs'), ...flags, ...args], {
    env: {
      PATH: process.env.PATH,
      DISPLAY: 'stand-in',
      HOME: user,
      ELECTRON_MIRROR: `https://127.0.0.1:${mirror.port}/`,
      NODE_EXTRA_CA_CERTS: join(home, 'mirror.pem'),
      ...env,
    },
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

describe.runIf(IS_LINUX)('the launcher falls back to browser mode', () => {
  it('without a display, and downloads nothing', async () => {
    expect(await fallbackReason({ DISPLAY: '' })).toContain('no display');
    expect(mirror.requests).toEqual([]);
  });

  it('when told not to download Electron', async () => {
    const env = { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' };
    expect(await fallbackReason(env)).toContain('ELECTRON_SKIP_BINARY_DOWNLOAD');
    expect(mirror.requests).toEqual([]);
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
    ['something new', /stopped as it started \(SIGKILL\)\. It said: something new$/],
  ])('when Electron aborts with "%s"', async (lastWords, reason) => {
    standInElectron(`console.error(${JSON.stringify(lastWords)}); process.kill(process.pid, 9)`);
    expect(await fallbackReason()).toMatch(reason);
  });
});

describe.runIf(IS_LINUX)("Electron's download", () => {
  const FOLDER = `electron-${RELEASE}`;
  const inCache = (...parts: string[]) => join(user, '.cache', 'battleship', ...parts);
  const cached = () => readdirSync(inCache());

  async function expectWindow(env?: NodeJS.ProcessEnv) {
    const { status, stdout } = await launch(['--name', 'Ann'], env).ended;
    expect([status, stdout.split(' ')[0]]).toEqual([0, inCache(FOLDER, 'electron')]);
    return stdout;
  }

  /** The line that says why, without waiting for browser mode to start. */
  async function failure(env?: NodeJS.ProcessEnv) {
    const { child, output } = launch([], env);
    const reason = () => /^Going on in browser mode\. (.*)\n/m.exec(output.stderr)?.[1];
    await expect.poll(reason).toBeDefined();
    child.kill('SIGKILL');
    await once(child, 'close');
    return reason();
  }

  it("goes once to the user's cache, and is run with the sandbox on unless by root", async () => {
    const electronFiles = () => readdirSync(join(home, 'node_modules/electron'));
    const before = electronFiles();
    const command = await expectWindow();
    expect(command).toContain(`${home} --name=Ann`);
    expect(command.includes('--no-sandbox')).toBe(process.getuid?.() === 0);

    await expectWindow({ ELECTRON_SKIP_BINARY_DOWNLOAD: '1' });
    expect(mirror.requests).toEqual([`/v45.0.0/electron-v${RELEASE}.zip`]);
    expect([cached(), electronFiles()]).toEqual([[FOLDER], before]);
  });

  it('goes through HTTPS_PROXY', async () => {
    const proxy = await openProxy(mirror.port);
    await expectWindow({ HTTPS_PROXY: `http://127.0.0.1:${proxy.port}` });
    expect(proxy.asked).toEqual([`127.0.0.1:${mirror.port}`]);
  });

  it('serves two starts at once', async () => {
    const waiting = [];
    mirror.serve = (response) => {
      if (waiting.push(response) === 2) for (const each of waiting) each.end(ARCHIVE);
    };
    await Promise.all([expectWindow(), expectWindow()]);
    expect(cached()).toEqual([FOLDER]);
  });

  it('starts again after it was killed or its program was removed, and tidies up', async () => {
    const { child, ended } = launch();
    mirror.serve = (response) =>
      response.write(ARCHIVE.subarray(0, 50), () => child.kill('SIGKILL'));
    await ended;
    const [draft] = cached();
    mirror.serve = (response) => response.end(ARCHIVE);
    await expectWindow();
    expect(cached()).toEqual([FOLDER, draft]);

    utimesSync(inCache(draft), 0, 0);
    rmSync(inCache(FOLDER, 'electron'));
    writeFileSync(inCache(FOLDER, 'LICENSE'), '');
    await expectWindow();
    expect(cached()).toEqual([FOLDER]);
  });

  it.each([
    ['the server answered with status 404', (response) => response.writeHead(404).end()],
    ['what arrived does not match its checksum', (response) => response.end(zipOf('electron', ''))],
    ['the download was cut short', (response) => response.write('PK', () => response.socket.end())],
  ])('keeps nothing, and says that %s', async (cause, serve) => {
    mirror.serve = serve;
    expect(await failure()).toBe(`Electron could not be downloaded: ${cause}.`);
    expect(cached()).toEqual([]);
  });

  it('names a proxy that refuses, but not its password', async () => {
    const { port } = await openProxy(mirror.port, 407);
    const reason = await failure({ HTTPS_PROXY: `http://ann:secret@127.0.0.1:${port}` });
    expect(reason).toMatch(/with HTTPS_PROXY set: .*407/);
    expect(reason).not.toContain('secret');
  });

  it('does not go round a proxy that is no URL', async () => {
    expect(await failure({ HTTPS_PROXY: '127.0.0.1:1' })).toContain('is not a URL');
    expect(mirror.requests).toEqual([]);
  });

  it('names a cache that cannot be written to', async () => {
    writeFileSync(join(user, '.cache'), '');
    expect(await fallbackReason()).toBe(
      `Electron could not be saved in ${inCache()}: a file is in the way.`,
    );
  });
});

describe.runIf(HAS_UNIX_FILES)('the launcher', () => {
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
