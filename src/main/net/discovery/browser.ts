import type { NearbyView } from '../../../machine/api/view';
import { SERVICE, announcementsIn } from './dns-records';
import { pollSubnets } from './poll-subnets';
import { FoundGames } from './found-games';
import type { MdnsSocket } from './mdns-socket';

/** However much is announced, the list changes no more often than this. */
const REPORT_MS = 250;

/** Looks for games until `signal` aborts, and resolves once its sockets are closed. */
export async function runBrowser(
  bind: string | undefined,
  signal: AbortSignal,
  report: (nearby: NearbyView) => void,
): Promise<void> {
  const found = new FoundGames();
  const manned = new WeakSet<MdnsSocket>();
  let status: NearbyView['status'] = 'looking';
  let asked = false;
  let reported: string | undefined;

  function listen(socket: MdnsSocket): void {
    manned.add(socket);
    socket.onAnswer((packet, source) => {
      for (const announcement of announcementsIn(packet, source, socket.subnet)) {
        found.hear(announcement, performance.now());
      }
    });
  }

  const timer = setInterval(() => {
    const nearby = { status, games: found.list(performance.now()) };
    const json = JSON.stringify(nearby);
    if (json !== reported) report(nearby);
    reported = json;
  }, REPORT_MS);

  try {
    for await (const stations of pollSubnets(bind, signal)) {
      if (signal.aborted) return;
      stations.filter((socket) => !manned.has(socket)).forEach(listen);
      const left = await Promise.all(stations.map((socket) => socket.ask(SERVICE)));
      if (left.includes(true)) status = asked ? 'looked' : 'looking';
      else status = 'unavailable';
      asked = status !== 'unavailable';
    }
  } finally {
    clearInterval(timer);
  }
}
