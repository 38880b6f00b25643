// Vite's own `build.license` passes over a package with no licence file, and takes only the first
// file of a package that has several.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readJson, root } from './processes.mjs';

/** @typedef {{ name: string, version: string, license?: string }} Manifest */

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:(?:un)?licen[cs]e|copying|copyright|notice)(?!.*\.(?:[cm]?[jt]s|json)$)/i;
const README_SECTION = /^#+ *licen[cs]e *\r?\n(.*?)(?=^#|^\[[^\]]+\]: |$(?![^]))/ims;
/** Every licence's terms disclaim a warranty, which a file that only names a licence does not. */
const HAS_TERMS = /warrant/i;

/**
 * @param {string} folder
 * @param {RegExp} name
 */
function filesIn(folder, name) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => posix.join(folder, entry.name));
}

/** @param {string} file */
const textOf = (file) => readFileSync(file, 'utf8').trim();

/**
 * A folder inside a package may hold someone else's code, with a notice of its own.
 * @param {string} home
 * @param {readonly string[]} modules
 */
function noticeFiles(home, modules) {
  const folders = new Set([home]);
  for (const module of modules) {
    for (let at = posix.dirname(module); at.startsWith(home); at = posix.dirname(at)) {
      folders.add(at);
    }
  }
  return [...folders].sort().flatMap((folder) => filesIn(folder, NOTICE_FILE));
}

/**
 * For a package that names its licence and leaves the terms out: its own words, then those terms.
 * @param {string} home
 * @param {Manifest} manifest
 * @param {string} shipped The text of its notice files, if it has any.
 */
function withStandardTerms(home, { name, license = '' }, shipped) {
  const readme = filesIn(home, /^readme/i)
    .map(textOf)
    .join('\n');
  const statement = shipped || README_SECTION.exec(readme)?.[1]?.trim();
  const terms = license
    .replace(/^\((.*)\)$/, '$1')
    .split(' OR ')
    .map((choice) => join(root, 'scripts', 'license-terms', `${choice}.txt`))
    .find((file) => existsSync(file));
  const refusal = `${name} is bundled without a licence notice`;
  if (!statement) throw new Error(`${refusal}: neither a file nor its readme has one.`);
  if (!terms) throw new Error(`${refusal}: scripts/license-terms has no terms for "${license}".`);
  return `${statement}\n\n${textOf(terms)}`;
}

/**
 * @param {string} home
 * @param {readonly string[]} modules
 */
function section(home, modules) {
  const manifest = /** @type {Manifest} */ (readJson(join(home, 'package.json')));
  const { name, version, license } = manifest;
  const shipped = [...new Set(noticeFiles(home, modules).map(textOf))].join('\n\n');
  const notice = HAS_TERMS.test(shipped) ? shipped : withStandardTerms(home, manifest, shipped);
  return `## ${name} - ${version}${license ? ` (${license})` : ''}\n\n${notice}\n`;
}

/**
 * The notice of every package that these files are from. Throws if one has none.
 * @param {readonly string[]} files
 */
function noticesFor(files) {
  const modules = files.map((file) => file.replaceAll('\\', '/'));
  const homes = new Set(modules.flatMap((module) => PACKAGE_FOLDER.exec(module)?.[0] ?? []));
  const sections = [...homes].map((home) =>
    section(
      home,
      modules.filter((module) => PACKAGE_FOLDER.exec(module)?.[0] === home),
    ),
  );
  return [...new Set(sections)].sort();
}

/**
 * The bundles hold other people's code, whose licences ask to be passed on with it.
 * @param {string} fileName Written beside the bundle, unless that holds no package.
 * @returns {import('vite').Plugin}
 */
export function licenses(fileName) {
  return {
    name: 'licenses',
    generateBundle: {
      // Before Vite drops the chunks that hold only style sheets, such as a font's.
      order: 'pre',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
        const notices = noticesFor(chunks.flatMap((chunk) => chunk.moduleIds));
        if (notices.length === 0) return;
        const source = ['# The licences of the bundled packages\n', ...notices].join('\n');
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
