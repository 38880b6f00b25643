import type { NearbyView } from '../../../machine/api/view';
import { FoundGames } from './found-games';
import type { Lan } from './lan';
import { bestOf, type MdnsSocket } from './mdns-socket';
import { ROUND_MS, pollSubnets } from './poll-subnets';
import { Querier } from './querier';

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
  let queriers: Querier[] | undefined;
  let askingSince: number | undefined;
  let reported: string | undefined;
  let timer = clock.setTimeout(reportChanges, REPORT_MS);

  function status(): NearbyView['status'] {
    const best = queriers && bestOf(queriers.map(({ delivery }) => delivery));
    askingSince = best === 'sent' ? (askingSince ?? clock.now()) : undefined;
    if (best === 'denied' || best === 'unavailable') return best;
    const hadTime = askingSince !== undefined && clock.now() - askingSince >= ROUND_MS;
    return hadTime ? 'looked' : 'looking';
  }

  function reportChanges(): void {
    timer = clock.setTimeout(reportChanges, REPORT_MS);
    const nearby = { status: status(), games: found.list(clock.now()) };
    const json = JSON.stringify(nearby);
    if (json !== reported) report(nearby);
    reported = json;
  }

  const start = (socket: MdnsSocket): Querier => new Querier(lan, socket, found);
  try {
    for await (const current of pollSubnets(lan, signal, start)) queriers = current;
  } finally {
    clock.clearTimeout(timer);
  }
}
