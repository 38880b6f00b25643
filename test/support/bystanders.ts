import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { eventually } from './eventually';
import { IS_LINUX } from './platform';
import { RELAY, expectToCarry } from './relay-client';

const BYSTANDER_PACE_MS = 100;

export const dataFrame = (bytes: number) =>
  RELAY.Tunnel.requestSerialize({ data: Buffer.alloc(bytes) });
const descriptors = ({ process: { child } }) => readdirSync(`/proc/${child.pid}/fd`).length;

function peakMegabytes({ process: { child } }) {
  return /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024;
}

/** Runs `abuse` beside a bystander's room, which must work throughout and leave nothing behind. */
export async function besideBystanders(harness, abuse) {
  const relay = await harness.serverProcess();
  const before = IS_LINUX && { megabytes: peakMegabytes(relay), descriptors: descriptors(relay) };
  const clients = [];
  const connect = (from) => clients[clients.push(harness.relayClient(relay, from)) - 1];
  const host = connect();
  const tunnel = await host.pair(await host.room(), connect());

  let abusing = true;
  const watch = async () => {
    while (abusing) await expectToCarry(tunnel).then(() => sleep(BYSTANDER_PACE_MS));
  };
  await Promise.all([abuse(connect, relay).finally(() => (abusing = false)), watch()]);
  await expectToCarry(tunnel);

  for (const each of clients) each.close();
  await relay.shows({ rooms: 0, players: 0 });
  expect(relay.process.stderr).toBe('');
  if (!before) return;
  expect(peakMegabytes(relay) - before.megabytes).toBeLessThan(80);
  await eventually(() => expect(descriptors(relay)).toBeLessThanOrEqual(before.descriptors));
}
