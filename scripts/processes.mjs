import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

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
export function tool(name) {
  const home = join(root, 'node_modules', name);
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (manifest);
  return [process.execPath, join(home, typeof bin === 'string' ? bin : (bin[name] ?? ''))];
}

/**
 * @param {string} sentence
 * @returns {never}
 */
export function giveUp(sentence) {
  console.error(sentence);
  process.exit(1);
}
