import type { NearbyView } from '../../../machine/api/view';
import { SERVICE, announcementsIn } from './dns-records';
import { FoundGames } from './found-games';
import type { Lan } from './lan';
import type { MdnsSocket } from './mdns-socket';
import { pollSubnets } from './poll-subnets';

/** However much is announced, the list changes no more often than this. */
export const REPORT_MS = 250;

/** Looks for games until `signal` aborts, and resolves once its sockets are closed. */
export async function runBrowser(
  lan: Lan,
  signal: AbortSignal,
  report: (nearby: NearbyView) => void,
): Promise<void> {
  const { clock } = lan;
  const found = new FoundGames();
  const listening = new WeakSet<MdnsSocket>();
  let status: NearbyView['status'] = 'looking';
  let asked = false;
  let reported: string | undefined;
  let timer = clock.setTimeout(reportChanges, REPORT_MS);

  function listen(socket: MdnsSocket): void {
    listening.add(socket);
    socket.onAnswer((packet, source) => {
      for (const announcement of announcementsIn(packet, source, socket.subnet)) {
        found.hear(announcement, clock.now());
      }
    });
  }

  function reportChanges(): void {
    timer = clock.setTimeout(reportChanges, REPORT_MS);
    const nearby = { status, games: found.list(clock.now()) };
    const json = JSON.stringify(nearby);
    if (json !== reported) report(nearby);
    reported = json;
  }

  try {
    for await (const sockets of pollSubnets(lan, signal)) {
      if (signal.aborted) return;
      sockets.filter((socket) => !listening.has(socket)).forEach(listen);
      const left = await Promise.all(sockets.map((socket) => socket.ask(SERVICE)));
      if (left.includes(true)) status = asked ? 'looked' : 'looking';
      else status = 'unavailable';
      asked = status !== 'unavailable';
    }
  } finally {
    clock.clearTimeout(timer);
  }
}
