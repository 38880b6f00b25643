import { InvalidArgumentError, Option } from 'commander';
import proxyAddress from 'proxy-addr';
import { localAddress, portNumber } from '../../flags/common';
import { UsageError } from '../../flags/errors';
import { MAX_WEB_BASE_LENGTH, parseWebBase } from '../../net/address/web-link';
import type { WebOptions } from '../../server/web-port';

export interface WebFlags {
  readonly bind?: string;
  readonly webPort?: number;
  readonly webBind?: string;
  readonly webUrl?: string;
  readonly webProxy?: readonly string[];
}

function publicUrl(text: string): string {
  const base = parseWebBase(text);
  if (base !== undefined) return base;
  throw new InvalidArgumentError(
    `Give an http or https URL such as https://example.org/, with no query and at most ${String(MAX_WEB_BASE_LENGTH)} characters.`,
  );
}

function addProxies(text: string, earlier: readonly string[] = []): string[] {
  const proxies = text.split(',').map((proxy) => proxy.trim());
  try {
    proxyAddress.compile(proxies);
  } catch {
    throw new InvalidArgumentError('Give an IP address or a subnet, such as 127.0.0.1.');
  }
  return [...earlier, ...proxies];
}

export function webFlags(): Option[] {
  return [
    new Option('--web-port <n>', 'let them in on this port; 0 picks a free one').argParser(
      portNumber,
    ),
    new Option('--web-bind <address>', 'its address, if not that of --bind').argParser(
      localAddress,
    ),
    new Option('--web-url <url>', 'its public URL, behind a proxy').argParser(publicUrl),
    new Option('--web-proxy <address>', 'believe X-Forwarded-For from here').argParser(addProxies),
  ].map((option) => option.helpGroup('Guests in a browser:'));
}

export function webOptionsOf(flags: WebFlags): WebOptions | undefined {
  const { bind, webPort, webBind, webUrl, webProxy } = flags;
  if (webPort === undefined) {
    if ((webBind ?? webUrl ?? webProxy) === undefined) return undefined;
    throw new UsageError('--web-bind, --web-url and --web-proxy need --web-port.');
  }
  const names = { port: '--web-port', bind: webBind === undefined ? '--bind' : '--web-bind' };
  const where = { ports: [webPort], bind: webBind ?? bind, flags: names };
  return { where, url: webUrl, proxies: webProxy ?? [] };
}
