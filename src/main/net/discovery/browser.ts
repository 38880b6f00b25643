import type { NearbyView } from '../../../machine/api/view';
import { SERVICE, announcementsIn } from './dns-records';
import { rounds } from './poll-subnets';
import { Sightings } from './found-games';
import type { Station } from './mdns-socket';

/** However much is announced, the list changes no more often than this. */
const REPORT_MS = 250;

/** Looks for games until `signal` aborts, and resolves once its sockets are closed. */
export async function runLookout(
  bind: string | undefined,
  signal: AbortSignal,
  report: (nearby: NearbyView) => void,
): Promise<void> {
  const sightings = new Sightings();
  const manned = new WeakSet<Station>();
  let status: NearbyView['status'] = 'looking';
  let asked = false;
  let reported: string | undefined;

  function listen(station: Station): void {
    manned.add(station);
    station.onAnswer((packet, source) => {
      for (const announcement of announcementsIn(packet, source, station.subnet)) {
        sightings.hear(announcement, performance.now());
      }
    });
  }

  const timer = setInterval(() => {
    const nearby = { status, games: sightings.list(performance.now()) };
    const json = JSON.stringify(nearby);
    if (json !== reported) report(nearby);
    reported = json;
  }, REPORT_MS);

  try {
    for await (const stations of rounds(bind, signal)) {
      if (signal.aborted) return;
      stations.filter((station) => !manned.has(station)).forEach(listen);
      const left = await Promise.all(stations.map((station) => station.ask(SERVICE)));
      if (left.includes(true)) status = asked ? 'looked' : 'looking';
      else status = 'unavailable';
      asked = status !== 'unavailable';
    }
  } finally {
    clearInterval(timer);
  }
}
