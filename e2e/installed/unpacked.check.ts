import { execFileSync, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { sandboxSwitches } from '../../src/main/cli/launch/electron-binary';
import { packagePath } from '../../src/main/system/package-root';
import { endProcess } from '../support/shells';
import { expect, test } from '../support/windows';
import { beat, hostBot } from './game';

const [FOLDER, PROGRAM] = {
  linux: [/^linux.*-unpacked$/, 'battleship'],
  darwin: [/^mac/, 'Battleship.app/Contents/MacOS/Battleship'],
  win32: [/^win.*-unpacked$/, 'Battleship.exe'],
}[process.platform];

// One worker takes every test, so that the app is built once.
test.describe.configure({ mode: 'default' });

let program: string;

test.beforeAll(() => {
  test.setTimeout(600_000);
  execFileSync(process.execPath, [packagePath('scripts', 'installers.mjs'), '--dir']);
  const release = packagePath('release');
  program = join(
    release,
    readdirSync(release).find((name) => FOLDER.test(name)),
    PROGRAM,
  );
});

test('the unpacked app has its fuses set', async () => {
  const fuses = createRequire(packagePath('packaging', 'package.json'))('@electron/fuses');
  const wire = await fuses.getCurrentFuseWire(program);
  const stateOf = (name: string) => String.fromCharCode(wire[fuses.FuseV1Options[name]]);
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
  ];
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'];
  expect([off.map(stateOf).join(''), on.map(stateOf).join('')]).toEqual(['000', '11']);
});

// Making these installers takes other systems and downloaded tools, so the builder is asked its plans.
test('the AppImage is to keep the sandbox, and each kind of Mac is to get a dmg', async () => {
  const projectDir = packagePath('packaging');
  const load = createRequire(join(projectDir, 'package.json'));
  const { AppInfo, Arch, LinuxPackager, MacPackager, Packager, Platform } = load('app-builder-lib');
  const { computeArchToTargetNamesMap } = load('app-builder-lib/out/targets/targetFactory');
  const packager = new Packager({ projectDir });
  await packager.validateConfig();
  packager._appInfo = new AppInfo(packager, null);

  let appImage;
  new LinuxPackager(packager).createTargets(['appimage'], (_, make) => (appImage = make('')));
  expect(await appImage.desktopEntry.value).toContain('\nExec=AppRun %U\n');
  const macs = computeArchToTargetNamesMap(new Map(), new MacPackager(packager), Platform.MAC);
  expect(Object.fromEntries(macs)).toEqual({ [Arch.arm64]: ['dmg'], [Arch.x64]: ['dmg'] });
});

test('an invite opens it on the Join screen, and a game is played', async ({ temporaryFolder }) => {
  const bot = await hostBot();
  // The fuses shut out Playwright's own launcher, so the page is reached through Chromium's port.
  const flags = ['--remote-debugging-port=0', '--bind=127.0.0.1', `--profile=${temporaryFolder()}`];
  const app = spawn(program, [...sandboxSwitches(), ...flags, bot.invite], {
    cwd: temporaryFolder(),
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  try {
    let endpoint: string | undefined;
    createInterface(app.stderr).on('line', (line) => (endpoint ??= /ws:\S+/.exec(line)?.[0]));
    await expect.poll(() => endpoint).toBeDefined();
    const [context] = (await chromium.connectOverCDP(endpoint, { noDefaults: true })).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));

    await expect(page.getByRole('textbox', { name: 'Address', exact: true })).toHaveValue(
      bot.invite,
    );
    expect(page.url()).toContain('app.asar');
    expect(bot.events.map(({ event }) => event)).toEqual(['listening']);
    await page.getByRole('button', { name: 'Join', exact: true }).click();
    await beat(bot, page);
  } finally {
    await Promise.all([endProcess(app, 'SIGTERM'), bot.stop()]);
  }
});
