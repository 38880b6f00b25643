import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { giveUp, root, run, tool } from './processes.mjs';

// Writes the types of proto/'s messages. With --check, it only fails if they are out of date.

const TARGET = 'src/main/net/generated/wire-types.ts';
const PACKAGE = 'battleship/v1';
const GENERATOR = tool('@grpc/proto-loader', root, 'proto-loader-gen-types');

/** The first three must agree with the options in src/main/net/grpc/load-proto.ts. */
const OPTIONS = [
  '--enums=String',
  '--longs=Number',
  '--defaults',
  '--outputTemplate=Wire%s',
  '--inputTemplate=Wire%sInput',
];

const HEADER = `// Generated from proto/ by \`npm run generate\`. Do not edit.

import type { MethodDefinition } from '@grpc/proto-loader';
`;

/**
 * The generator writes a file for each type. Joined into one, they need no imports of each other,
 * nor the aliases that those imports gave them.
 * @param {string} source
 */
const declarationsIn = (source) =>
  source
    .replace(/^(import |\/\/ Original file).*/gm, '')
    .replaceAll('_battleship_v1_', '')
    .trim();

/** @param {string} folder */
const filesIn = (folder) => fs.readdirSync(join(folder, PACKAGE)).sort();

async function generate() {
  const out = fs.mkdtempSync(join(tmpdir(), 'battleship-types-'));
  try {
    const proto = join(root, 'proto');
    const files = filesIn(proto).map((name) => `${PACKAGE}/${name}`);
    const command = [...GENERATOR, `--includeDirs=${proto}`, `--outDir=${out}`, ...OPTIONS];
    if (!run([...command, ...files])) throw new Error('The types could not be generated.');
    const sources = filesIn(out).map((name) => fs.readFileSync(join(out, PACKAGE, name), 'utf8'));
    return [HEADER, ...sources.map((source) => `${declarationsIn(source)}\n`)].join('\n');
  } finally {
    await fs.promises.rm(out, { recursive: true });
  }
}

const types = await generate();
if (!process.argv.includes('--check')) fs.writeFileSync(join(root, TARGET), types);
else if (fs.readFileSync(join(root, TARGET), 'utf8') !== types) {
  giveUp(`${TARGET} no longer matches proto/. Run "npm run generate".`);
}
