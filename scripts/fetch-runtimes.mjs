// Puts conda-forge's runtimes into .cache/runtimes, and names the Debian packages of the others.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, run } from './processes.mjs';
import { FROM_CONDA_FORGE, FROM_DEBIAN, IS_SUPPORTED, folderOf } from './runtime-sources.mjs';

if (!IS_SUPPORTED) giveUp('These runtimes are for Linux on x64.');

for (const [name, { platform, packages, programs }] of Object.entries(FROM_CONDA_FORGE)) {
  const folder = folderOf(name);
  if (programs.every((program) => existsSync(join(folder, program)))) continue;
  if (!run(['micromamba', '--version'], { stdio: 'ignore' })) {
    giveUp('Install micromamba first: https://mamba.readthedocs.io');
  }
  console.error(`Fetching ${name}…`);
  const where = ['--prefix', folder, '--platform', platform];
  const from = ['--override-channels', '--channel', 'conda-forge'];
  if (!run(['micromamba', 'create', '--quiet', '--yes', ...where, ...from, ...packages])) {
    giveUp(`${name} could not be fetched. Check your connection and try again.`);
  }
}

const debian = Object.values(FROM_DEBIAN).join(' ');
console.error(`The rest are Debian's: apt install ${debian} xvfb xauth iproute2`);
