import { execSync, spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/main/system/package-root';
import { endProcess, startInBrowser } from '../support/shells';
import { expect, test } from '../support/windows';
import { beat, hostBot } from './game';

const WINDOWS = process.platform === 'win32';
const sh = (command: string, cwd: string) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The working tree as a fresh clone would have it: nothing installed, nothing built. */
function freshCopy(folder: string) {
  const ignored = readFileSync(packagePath('.gitignore'), 'utf8').replaceAll('/', '').split(/\s+/);
  const filter = (path: string) =>
    path === packagePath() || ![...ignored, '.git'].includes(basename(path));
  cpSync(packagePath(), folder, { recursive: true, filter });
}

const SOURCES = {
  'a tarball'(folder: string) {
    sh(`npm pack --pack-destination "${folder}"`, packagePath());
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL'(folder: string) {
    freshCopy(folder);
    const author = '-c user.name=Test -c user.email=test@localhost -c commit.gpgsign=false';
    sh(`git init -q && git add -A && git ${author} commit -qm Test`, folder);
    return `git+${pathToFileURL(folder).href}`;
  },
};

const PLACES = {
  globally(source: string, folder: string) {
    sh(`npm install --global --install-links --prefix "${folder}" "${source}"`, folder);
    const [bin, modules] = WINDOWS ? ['.', 'node_modules'] : ['bin', 'lib/node_modules'];
    return { bin: join(folder, bin, 'battleship'), home: join(folder, modules, 'battleship') };
  },
  'as a dependency'(source: string, folder: string) {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    sh(`npm install "${source}"`, folder);
    const modules = join(folder, 'node_modules');
    return { bin: join(modules, '.bin', 'battleship'), home: join(modules, 'battleship') };
  },
};

const RUNS =
  /^(package\.json|README\.md|assets\/icon\.png|examples\/player\.py|proto\/.+\.proto|dist\/(main|renderer|guest|front)\/.+\.(cjs|js|css|html|woff2?|svg|png|md)|dist\/(guest|front)\/.+\.(br|gz))$/;

function filesOf(home: string) {
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(home, path)).isFile())
    .map((path) => relative(home, join(home, path)).replaceAll('\\', '/'))
    .filter((path) => !path.startsWith('node_modules/'));
}

for (const [from, prepare] of Object.entries(SOURCES)) {
  for (const [how, install] of Object.entries(PLACES)) {
    test(`installed from ${from} ${how}, it plays`, async ({ temporaryFolder, shellBrowser }) => {
      const { bin, home } = install(prepare(temporaryFolder()), temporaryFolder());
      expect(filesOf(home).filter((path) => !RUNS.test(path))).toEqual([]);
      const { version, dependencies } = JSON.parse(
        readFileSync(join(home, 'package.json'), 'utf8'),
      );
      expect(Object.keys(dependencies)).toEqual([
        '@electron-internal/extract-zip',
        '@electron/get',
        'electron',
      ]);
      expect([existsSync(bin), sh(`"${bin}" --version`, temporaryFolder()).trim()]).toEqual([
        true,
        version,
      ]);

      // On Windows the command is a batch file, which would not pass on a signal.
      const command = WINDOWS ? [process.execPath, join(home, 'dist/main/cli.cjs')] : [bin];
      const flags = () => ['--bind', '127.0.0.1', '--name', 'Ada', '--profile', temporaryFolder()];

      await test.step('the window opens, and takes its seat', async () => {
        const bot = await hostBot(command);
        const args = [...command.slice(1), '--no-open', ...flags(), bot.address];
        const window = spawn(command[0], args, { cwd: temporaryFolder() });
        let said = '';
        window.stderr.on('data', (text) => (said += text));
        try {
          await expect
            .poll(() => bot.events.at(-1), { timeout: 300_000 })
            .toMatchObject({ opponent: 'Ada' });
          expect(said).not.toContain('browser mode');
        } finally {
          await Promise.all([endProcess(window, 'SIGTERM'), bot.stop()]);
        }
      });

      await test.step('a whole game is played in browser mode', async () => {
        const bot = await hostBot(command);
        const app = await startInBrowser(
          shellBrowser,
          [...flags(), bot.address],
          process.env,
          command,
        );
        await beat(bot, app.page).finally(() => Promise.all([app.close(), bot.stop()]));
      });
    });
  }
}
