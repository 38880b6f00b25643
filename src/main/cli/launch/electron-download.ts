import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inEnglish } from '../../../../locales/english';
import { succeed } from '../../../game/result';
import { cannot, messageOf, type CommandResult } from '../../flags/errors';
import { renameFile } from '../../store/files/rename-and-remove';
import { describeFsError } from '../../system/errors';

const DRAFT_PREFIX = 'unfinished-';
/** A draft that is this old was left by a start that was killed. A younger one may be in use. */
const ABANDONED_MS = 24 * 60 * 60_000;
/** In the order in which the downloader reads them. */
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/** One release of Electron, and where it is kept once it is whole. */
export interface ElectronRelease {
  readonly version: string;
  /** The file in the electron package that lists each archive's SHA-256. */
  readonly checksumsFile: string;
  readonly folder: string;
  readonly executable: string;
}

const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true });

const isProxyUrl = (text: string): boolean =>
  /^(https?|socks5?):\/\//i.test(text) && URL.canParse(text);

/** Only tidying, so nothing that goes wrong here stops a download. */
async function removeAbandonedDrafts(cache: string): Promise<void> {
  const drafts = (await readdir(cache)).filter((name) => name.startsWith(DRAFT_PREFIX));
  await Promise.allSettled(
    drafts.map(async (name) => {
      const { mtimeMs } = await stat(join(cache, name));
      if (Date.now() - mtimeMs > ABANDONED_MS) await removeFolder(join(cache, name));
    }),
  );
}

/** Gives the path of an archive that has passed its checksum. */
async function fetchArchive(release: ElectronRelease, draft: string): Promise<string> {
  const { download, initializeProxy, ElectronDownloadCacheMode } = await import('@electron/get');
  // From here on, every `fetch` in this process takes the proxy. Games make none.
  initializeProxy();
  return download(release.version, {
    checksums: JSON.parse(readFileSync(release.checksumsFile, 'utf8')) as Record<string, string>,
    // An archive that another project has fetched is used, but ours is not kept a second time.
    cacheMode: ElectronDownloadCacheMode.ReadOnly,
    tempDirectory: draft,
  });
}

/** Of two starts at once, the first to finish wins, and the other uses its copy. */
async function putInPlace(
  unpacked: string,
  { folder, executable }: ElectronRelease,
): Promise<void> {
  try {
    renameFile(unpacked, folder);
  } catch (error) {
    if (existsSync(executable)) return;
    if (!existsSync(folder)) throw error;
    // A disk cleaner or a virus scanner has taken files out of an earlier copy.
    await removeFolder(folder);
    renameFile(unpacked, folder);
  }
}

/** `fetch` says only that it failed, and keeps the reason in a chain of causes. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

function explain(error: unknown, cache: string, proxy: string | undefined): string {
  const cause = rootCause(error);
  const { path, syscall, response } = cause as NodeJS.ErrnoException & { response?: Response };
  if (path !== undefined || syscall === 'write') {
    return `Electron could not be saved in ${cache}: ${inEnglish(describeFsError(cause))}.`;
  }
  const failed = `Electron could not be downloaded${proxy ? ` with ${proxy} set` : ''}`;
  if (response) return `${failed}: the server answered with status ${String(response.status)}.`;
  if (messageOf(error) === 'terminated') return `${failed}: the download was cut short.`;
  if (messageOf(error).includes('did not match expected checksum')) {
    return `${failed}: what arrived does not match its checksum.`;
  }
  return `${failed}: ${messageOf(cause).replace(/\.$/, '')}.`;
}

/** Unpacks aside and then renames, so that the release's folder is either whole or absent. */
export async function downloadElectron(release: ElectronRelease): Promise<CommandResult<string>> {
  const cache = dirname(release.folder);
  const proxy = PROXY_VARIABLES.find((name) => process.env[name]);
  // The downloader would pass over a proxy that it cannot use, and go to the internet without it.
  if (proxy && !isProxyUrl(process.env[proxy] ?? '')) {
    return cannot(`Electron was not downloaded: ${proxy} is not a URL such as http://proxy:8080.`);
  }

  let draft: string | undefined;
  try {
    await mkdir(cache, { recursive: true });
    await removeAbandonedDrafts(cache);
    draft = await mkdtemp(join(cache, DRAFT_PREFIX));
    const archive = await fetchArchive(release, draft);
    const { extract } = await import('@electron-internal/extract-zip');
    const unpacked = join(draft, 'unpacked');
    await extract(archive, { dir: unpacked });
    await putInPlace(unpacked, release);
    return succeed(release.executable);
  } catch (error) {
    return cannot(explain(error, cache, proxy));
  } finally {
    if (draft !== undefined) await removeFolder(draft).catch(() => undefined);
  }
}
