import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { LANGUAGES } from '../../locales/languages';
import { sum } from '../../src/game/vector';
import { packagePath } from '../../src/main/system/package-root';

/** The compressed copies, and the fonts for browsers that have no WOFF2. */
const NEVER_ASKED_FOR = /\.(br|gz|woff)$/;

async function sentBytes(url: URL, encoding: string): Promise<number> {
  const request = get(url, { headers: { 'Accept-Encoding': encoding } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url.href} is not served`);
  return (await buffer(response)).length;
}

const isCatalogue = (name: string): boolean => LANGUAGES.some((one) => name.startsWith(`${one}-`));

/**
 * The page, its largest catalogue and every other asset, as a gateway sends them. Those that load
 * later are counted too.
 */
export async function firstLoadBytes(link: string, encoding: string): Promise<number> {
  const names = readdirSync(packagePath('dist/guest/assets')).filter(
    (name) => !NEVER_ASKED_FOR.test(name),
  );
  const sizesOf = (files: string[]): Promise<number[]> =>
    Promise.all(files.map((name) => sentBytes(new URL(`assets/${name}`, link), encoding)));
  const page = await sentBytes(new URL('', link), encoding);
  const common = await sizesOf(names.filter((name) => !isCatalogue(name)));
  return page + sum(common) + Math.max(...(await sizesOf(names.filter(isCatalogue))));
}
