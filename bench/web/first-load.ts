import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { packagePath } from '../../src/main/system/package-root';

/** The compressed copies, and the fonts for browsers that have no WOFF2. */
const NEVER_ASKED_FOR = /\.(br|gz|woff)$/;

async function sentBytes(url: URL, encoding: string): Promise<number> {
  const request = get(url, { headers: { 'Accept-Encoding': encoding } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url.href} is not served`);
  return (await buffer(response)).length;
}

/** The page and every asset, as a gateway sends them. Those that load later are counted too. */
export async function firstLoadBytes(link: string, encoding: string): Promise<number> {
  const assets = readdirSync(packagePath('dist/guest/assets'))
    .filter((name) => !NEVER_ASKED_FOR.test(name))
    .map((name) => `assets/${name}`);
  const sizes = ['', ...assets].map((path) => sentBytes(new URL(path, link), encoding));
  return (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes);
}
