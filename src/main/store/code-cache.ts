import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { writeAtomic } from './files/atomic-write';

/** V8's compiled code, by the digest of its source. */
type Compiled = ReadonlyMap<string, Buffer>;
type ModuleBody = (...scope: unknown[]) => void;

const DIGEST_LENGTH = 64;
const digestOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** V8 refuses the code of another version of itself, but would run code that is damaged. */
function load(file: string): Compiled {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(DIGEST_LENGTH);
    const isWhole = bytes.toString('latin1', 0, DIGEST_LENGTH) === digestOf(body);
    return isWhole ? (deserialize(body) as Compiled) : new Map();
  } catch {
    return new Map();
  }
}

function save(file: string, compiled: Compiled): void {
  const body = serialize(compiled);
  try {
    writeAtomic(file, Buffer.concat([Buffer.from(digestOf(body)), body]));
  } catch {
    // The next start compiles its code again.
  }
}

/**
 * Has each `.cjs` file that is required from now on use the code that an earlier start compiled.
 * The function returned ends that, and stores all that has been compiled if any of it was new.
 * Node's own `enableCompileCache` does the same, but the Node of Electron 25 lacks it.
 */
export function cacheCompiledCode(file: string): () => void {
  const stored = load(file);
  const scripts = new Map<string, Script>();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Node 18 has no other hook.
  const loaders = createRequire(import.meta.url).extensions;

  loaders['.cjs'] = (module, filename) => {
    const source = readFileSync(filename);
    const digest = digestOf(source);
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source.toString()}\n})`;
    const script = new Script(wrapped, { filename, cachedData: stored.get(digest) });
    scripts.set(digest, script);
    const body = script.runInThisContext() as ModuleBody;
    body(module.exports, createRequire(filename), module, filename, dirname(filename));
  };

  return () => {
    delete loaders['.cjs'];
    const used = [...scripts];
    scripts.clear();
    if (used.every(([, script]) => script.cachedDataRejected === false)) return;
    save(file, new Map(used.map(([digest, script]) => [digest, script.createCachedData()])));
  };
}
