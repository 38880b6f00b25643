import { isIPv4 } from 'node:net';
import type { RouterFault } from '../../../machine/api/view';
import type { OpenRouter, Router, RouterAnswer } from '../../../machine/port-mapping/router';
import { isWildcard } from '../address/bind';
import type { Gateway, Mapping, Protocol, Reply } from './messages';
import { whyNotPublic } from './public-address';
import { workerClient } from './worker-client';

/** How long a mapping outlasts an app that was killed. */
const LEASE_SECONDS = 20 * 60;
const PROTOCOLS: readonly Protocol[] = ['upnp', 'nat-pmp'];
/** When the two protocols fail in different ways, the first of these tells the player most. */
const FAULTS: readonly RouterFault[] = ['shared-address', 'refused', 'nonsense'];

async function* soonestFirst<Value>(promises: Promise<Value>[]): AsyncGenerator<Value> {
  const waiting = new Map(promises.map((one, key) => [key, one.then((value) => ({ key, value }))]));
  while (waiting.size > 0) {
    const { key, value } = await Promise.race(waiting.values());
    waiting.delete(key);
    yield value;
  }
}

/** Maps one port by UPnP or NAT-PMP, whichever the router speaks. */
class HomeRouter implements Router {
  private mapping: Mapping | undefined;
  /** A lease is renewed in the protocol that made it, for as long as that works. */
  private protocols = PROTOCOLS;
  private searching = new AbortController();
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly localPort: number,
    private readonly bind: string | undefined,
    private readonly clientFor: typeof workerClient,
  ) {}

  map(wantedPort = this.localPort): Promise<RouterAnswer> {
    const searching = (this.searching = new AbortController());
    return this.inTurn(async () => {
      const answer = await this.findAndMap(wantedPort, searching.signal);
      searching.abort();
      const worked = answer.type === 'granted' ? this.mapping?.gateway.protocol : undefined;
      this.protocols = worked ? [worked] : PROTOCOLS;
      return answer;
    });
  }

  unmap(): Promise<void> {
    this.searching.abort();
    return this.inTurn(async () => {
      const { mapping } = this;
      this.mapping = undefined;
      if (mapping) await this.clientFor(mapping.gateway.protocol).unmap(mapping);
    });
  }

  private inTurn<Value>(call: () => Promise<Value>): Promise<Value> {
    const result = this.lastCall.then(call);
    this.lastCall = result;
    return result;
  }

  private async findAndMap(wantedPort: number, cancelled: AbortSignal): Promise<RouterAnswer> {
    const protocols = cancelled.aborted ? [] : this.protocols;
    const searches = protocols.map((one) => this.clientFor(one, cancelled).find(this.bind));
    const faults: RouterFault[] = [];
    // The NAT-PMP library always asks for the local port's number, so UPnP goes first for any other.
    for await (const found of wantedPort === this.localPort ? soonestFirst(searches) : searches) {
      if (cancelled.aborted) break;
      const mapped = found.ok ? await this.mapAt(found.value, wantedPort) : found;
      if (mapped.ok) {
        const { gateway, publicPort: port } = (this.mapping = mapped.value);
        const address = { host: gateway.publicHost, port };
        return { type: 'granted', address, leaseMs: LEASE_SECONDS * 1000 };
      }
      faults.push(mapped.fault);
      if (mapped.fault === 'shared-address') break;
    }
    return { type: 'failed', fault: FAULTS.find((one) => faults.includes(one)) ?? 'no-router' };
  }

  private async mapAt(gateway: Gateway, publicPort: number): Promise<Reply<Mapping>> {
    const fault = whyNotPublic(gateway.publicHost);
    if (fault) return { ok: false, fault };
    const wanted = { gateway, localPort: this.localPort, publicPort };
    const granted = await this.clientFor(gateway.protocol).map(wanted, LEASE_SECONDS);
    if (!granted.ok) return granted;
    if (granted.value === 0) return { ok: false, fault: 'nonsense' };
    return { ok: true, value: { ...wanted, publicPort: granted.value } };
  }
}

const NOT_ASKED: Router = {
  map: () => Promise.resolve({ type: 'failed', fault: 'bound' }),
  unmap: () => Promise.resolve(),
};

/** The router in front of ports that were opened with `bind`. */
export function homeRouter(bind: string | undefined, clientFor = workerClient): OpenRouter {
  const isReachable = isWildcard(bind) || (isIPv4(bind) && !bind.startsWith('127.'));
  return (localPort) => (isReachable ? new HomeRouter(localPort, bind, clientFor) : NOT_ASKED);
}
