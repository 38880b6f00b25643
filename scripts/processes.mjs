import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/**
 * Runs a program in the project's root and tells whether it succeeded.
 * @param {readonly string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program = '', ...args], options) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/**
 * The command that runs an installed package's program, with no shell in between.
 * @param {string} name
 */
export function tool(name, folder = root, program = name) {
  const home = join(folder, 'node_modules', name);
  const manifest = readJson(join(home, 'package.json'));
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (manifest);
  return [process.execPath, join(home, typeof bin === 'string' ? bin : (bin[program] ?? ''))];
}

/**
 * @param {string} sentence
 * @returns {never}
 */
export function giveUp(sentence) {
  console.error(sentence);
  process.exit(1);
}
