// Where the runtimes of `npm run test:runtimes` come from.
import { join } from 'node:path';
import { root } from './processes.mjs';

/** @typedef {{ platform: string, packages: string[], programs: string[] }} CondaSource */

/** @satisfies {Record<string, CondaSource>} */
export const FROM_CONDA_FORGE = {
  firefox: {
    platform: 'linux-64',
    packages: ['firefox', 'geckodriver'],
    programs: ['bin/geckodriver', 'bin/FirefoxApp/firefox'],
  },
  'node-24': { platform: 'linux-64', packages: ['nodejs=24'], programs: ['bin/node'] },
  // Node 24 does not start under Debian 12's Wine.
  'windows-node': { platform: 'win-64', packages: ['nodejs=22.22.2'], programs: ['node.exe'] },
};

/** Each program, and the packages that bring it. */
export const FROM_DEBIAN = { WebKitWebDriver: 'webkit2gtk-driver', wine: 'wine wine64' };

export const IS_SUPPORTED = process.platform === 'linux' && process.arch === 'x64';

/** @param {string} name */
export const folderOf = (name) => join(root, '.cache', 'runtimes', name);
