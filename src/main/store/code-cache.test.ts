import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { temporaryFolder } from '../../../test/support/temporary-folder';
import { cacheCompiledCode } from './code-cache';

let cache: string;
beforeEach(() => {
  cache = join(temporaryFolder(), 'compiled');
});

/** In a new folder each time, so that neither Node nor V8 remembers the file. */
function start(source: string): unknown {
  const file = join(temporaryFolder(), 'chunk.cjs');
  writeFileSync(file, source);
  const finish = cacheCompiledCode(cache);
  try {
    return createRequire(file)(file);
  } finally {
    finish();
  }
}

it('compiles a file once, and again when it has changed', () => {
  expect(start('module.exports = 1')).toBe(1);
  const { ino } = statSync(cache);
  expect(start('module.exports = 1')).toBe(1);
  expect(statSync(cache).ino).toBe(ino);
  expect(start('module.exports = 2')).toBe(2);
  expect(statSync(cache).ino).not.toBe(ino);
});

it('never runs compiled code that is damaged', () => {
  start('module.exports = "whole"');
  writeFileSync(cache, readFileSync(cache, 'latin1').replace('whole', 'wrong'), 'latin1');
  expect(readFileSync(cache, 'latin1')).toContain('wrong');
  expect(start('module.exports = "whole"')).toBe('whole');
});

it('does without a cache that cannot be written', () => {
  cache = join(cache, 'no', 'folder');
  expect(start('module.exports = 1')).toBe(1);
  expect(existsSync(cache)).toBe(false);
});
