import { networkInterfaces } from 'node:os';
import { inEnglish } from '../../../../locales/english';
import type { Sentence } from '../../../game/sentence';
import { DEFAULT_PORT, formatAddress, formatInvite } from '../../net/address/address';
import { LOOPBACK, ownAddress } from '../../net/address/bind';
import { reachableAddresses } from '../../net/address/local-addresses';
import { DEFAULT_TIMING } from '../../net/timing';
import type { ServerLimits } from '../../server/limits';
import { logLine, type Log } from '../../server/log';
import { openServer } from '../../server/server';
import { serveStatus } from '../../server/status-server';
import { loadIdentity } from '../../store/identity';
import { serverFolder } from '../../store/profile';
import { orFail } from '../../flags/errors';
import { emit, ignoreBrokenPipe } from '../output';
import { onStopSignal } from '../../system/stop-signals';
import { webOptionsOf, type WebFlags } from './web-flags';

const DEFAULT_STATUS_PORT = DEFAULT_PORT + 1;

export interface ServeOptions extends ServerLimits, WebFlags {
  readonly port?: number;
  readonly statusPort?: number;
  readonly statusBind?: string;
  readonly nameFilter: boolean;
  readonly profile?: string;
  readonly json?: true;
}

const jsonLog: Log = ({ event, ...fields }) => {
  emit(event, { time: new Date().toISOString(), ...fields });
};

const textLog: Log = (entry) => {
  console.log(logLine(entry, new Date()));
};

function warnOfNewKey(error: Sentence): void {
  console.error(
    `${inEnglish(error)} Running games get new room addresses, and the old invite is void.`,
  );
}

function announce(options: ServeOptions, port: number, statusPort: number, print: string): void {
  const addresses = reachableAddresses(networkInterfaces(), port, options.bind);
  const invite = formatInvite(addresses[0]?.address ?? '', print);
  if (options.json) {
    emit('listening', { port, statusPort, addresses: addresses.map((a) => a.address), invite });
    return;
  }
  const page = formatAddress({ host: ownAddress(options.statusBind), port: statusPort });
  console.log('Serving Battleship at:');
  for (const { label, address } of addresses) console.log(`  ${address}  (${inEnglish(label)})`);
  console.log(`With its certificate pinned: ${invite}\nStatus page: http://${page}/`);
}

function announceWeb({ json, bind, webBind = bind, webUrl }: ServeOptions, port: number): void {
  const [best] = reachableAddresses(networkInterfaces(), port, webBind);
  const url = webUrl ?? `http://${best?.address ?? ''}/`;
  if (json) emit('web', { url, port });
  else console.log(`Front page for browsers: ${url}`);
}

export async function runServe(options: ServeOptions): Promise<void> {
  const { port = DEFAULT_PORT, bind, statusPort, statusBind = LOOPBACK, nameFilter } = options;
  const web = webOptionsOf(options);
  ignoreBrokenPipe();
  const stopped = new Promise((resolve) => onStopSignal(resolve));
  const identity = orFail(await loadIdentity(serverFolder(options.profile), warnOfNewKey));
  const log = options.json ? jsonLog : textLog;
  const where = { ports: [port], bind };
  const timing = DEFAULT_TIMING;
  const server = orFail(
    await openServer({ identity, where, limits: options, timing, nameFilter, log, web }),
  );

  try {
    const ports = statusPort === undefined ? [DEFAULT_STATUS_PORT, 0] : [statusPort];
    const flags = { port: '--status-port', bind: '--status-bind' };
    const page = orFail(
      await serveStatus({ ports, bind: statusBind, flags }, () => server.status()),
    );
    announce(options, server.port, page.port, identity.fingerprint);
    if (server.webPort !== undefined) announceWeb(options, server.webPort);
    await stopped;
    await page.close();
  } finally {
    await server.close();
  }
}
