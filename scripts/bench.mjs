import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { prepare } from './build-cache.mjs';
import { giveUp, root, run, tool } from './processes.mjs';

const SUFFIX = '.bench.ts';

const known = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) giveUp(`No benchmark is called ${unknown}. Try: ${known.join(', ')}.`);

await prepare();

const processor = `${cpus()[0]?.model ?? 'unknown'}, ${String(availableParallelism())} cores`;
console.log(`${processor}, ${process.platform} ${process.arch}, Node ${process.versions.node}`);
for (const name of named.length > 0 ? named : known) {
  console.log(`\n${name} (load average ${loadavg()[0]?.toFixed(1) ?? 'unknown'})`);
  if (!run([...tool('tsx'), join('bench', name + SUFFIX)])) process.exitCode = 1;
}
