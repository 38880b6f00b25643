import { REPORT_MS } from '../../src/main/net/discovery/browser';
import { openDiscovery } from '../../src/main/net/discovery/discovery';
import type { SimulatedLan } from './lan-simulation';

export const [HOST, GUEST, STRANGER] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
export const ELSEWHERE = '198.51.100.1';
export const LISTING = { name: 'Ada', rules: 'classic', port: 4711, fingerprint: 'ab'.repeat(32) };

export async function announce(lan: SimulatedLan, ...addresses: string[]) {
  const computer = lan.computer(...addresses);
  const host = { computer, visibility: undefined };
  const discovery = openDiscovery({ discovery: true }, computer);
  const advertisement = discovery.announce(LISTING, (visibility) => (host.visibility = visibility));
  await lan.run(0);
  return Object.assign(host, advertisement);
}

export async function browse(lan: SimulatedLan, ...addresses: string[]) {
  const computer = lan.computer(...addresses);
  const guest = { computer, status: undefined, games: undefined };
  const discovery = openDiscovery({ discovery: true }, computer);
  const stop = discovery.browse((nearby) => Object.assign(guest, nearby));
  await lan.run(REPORT_MS);
  return Object.assign(guest, { stop });
}

export const namesAt = ({ games }) => games.map(({ name }) => name);
