import { networkInterfaces } from 'node:os';
import { createActor, waitFor, type ActorRefFrom } from 'xstate';
import type { InternetView } from '../../machine/api/view';
import type { AnySession, InternetAccess } from '../../machine/app/services';
import { portMappingChart, statusOf } from '../../machine/port-mapping/chart';
import type { PublicAddress } from '../../machine/protocol/handshake';
import { formatAddress, formatInvite } from '../net/address/address';
import { globalIPv6 } from '../net/address/local-addresses';
import type { SessionDeps } from './deps';
import type { OpenPort } from './open-port';

/** Where a game that can be resumed keeps its public address. */
interface Saved {
  readonly address: PublicAddress | undefined;
  store(address: PublicAddress | undefined): void;
}

/** A host's mapping on its router: one more way to the port that it has open anyway. */
export class MappedPort implements InternetAccess {
  private readonly chart: ActorRefFrom<typeof portMappingChart> | undefined;
  private ipv6: string | undefined;

  constructor(
    { env: { clock }, router, bind }: SessionDeps,
    private readonly opened: OpenPort,
    session: AnySession,
    private readonly saved?: Saved,
  ) {
    if (!router) return;
    const { port } = opened.listener;
    const remember = (address: PublicAddress): void => saved?.store(address);
    const input = { clock, router: router(port), address: saved?.address, remember };
    const chart = (this.chart = createActor(portMappingChart, { input, clock }).start());
    chart.subscribe(() => {
      const host = globalIPv6(networkInterfaces(), bind);
      this.ipv6 = host && formatAddress({ host, port });
      session.refresh();
    });

    let { connected } = session.linkState;
    session.subscribe(() => {
      if (connected === session.linkState.connected) return;
      connected = !connected;
      chart.send({ type: connected ? 'guest-connected' : 'guest-lost' });
    });
    if (saved?.address) this.open();
  }

  view(): InternetView | undefined {
    const snapshot = this.chart?.getSnapshot();
    if (!snapshot) return undefined;
    const status = statusOf(snapshot);
    if (status === 'closed' || status === 'opening') return { status };

    const { fault, moved, expiresAt, address: mapped } = snapshot.context;
    const address = mapped && expiresAt !== undefined ? formatAddress(mapped) : undefined;
    const { ipv6, opened } = this;
    return {
      status,
      fault,
      ...(address && { address, invite: formatInvite(address, opened.fingerprint), moved }),
      ...(ipv6 && { ipv6, ipv6Invite: formatInvite(ipv6, opened.fingerprint) }),
    };
  }

  open(): void {
    this.chart?.send({ type: 'open' });
  }

  leave(): void {
    this.chart?.send({ type: 'close' });
    this.saved?.store(undefined);
  }

  async close(): Promise<void> {
    this.chart?.send({ type: 'close' });
    if (this.chart) await waitFor(this.chart, (mapping) => mapping.matches('Closed'));
  }
}
