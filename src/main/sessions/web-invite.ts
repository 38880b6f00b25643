import { succeed, type Failure, type Result } from '../../game/result';
import type { LabelledAddress, WebInviteView } from '../../machine/api/view';
import type { AnySession, WebAccess } from '../../machine/app/services';
import { WEB_TOKEN_BYTES, type WebAddress } from '../../machine/protocol/handshake';
import { dialOwnPort } from '../net/gateway/dial-own-port';
import type { WebLink } from '../net/gateway/gateway';
import type { SessionDeps } from './deps';
import { currentAddresses } from './join-info';
import type { OpenPort } from './open-port';
import type { OpenLink } from './web-ports';

/** Where a game that can be resumed keeps its link. */
interface Saved {
  readonly address: WebAddress | undefined;
  store(address: WebAddress): void;
}

type State =
  | { readonly status: 'closed' }
  | { readonly status: 'opening'; readonly opening: Promise<Result<void>> }
  | { readonly status: 'open'; readonly link: OpenLink; addresses(): LabelledAddress[] }
  | { readonly status: 'failed'; readonly error: Failure };

/** The link by which browsers reach the port that a host has open anyway. */
export function linkTo({ bind, timing }: SessionDeps, opened: OpenPort, token: string): WebLink {
  return { token, dialFor: (from) => dialOwnPort({ ...opened, bind }, timing, from) };
}

/** A game's invitation to browsers. It is closed until the player asks, or has asked before. */
export class WebInvite implements WebAccess {
  private state: State = { status: 'closed' };
  /** Drawn when the invitation is first opened. */
  private token: string;
  /** The port in the link that guests hold. A browser keeps its seat under that port alone. */
  private knownPort: number | undefined;

  constructor(
    private readonly deps: SessionDeps,
    private readonly opened: OpenPort,
    private readonly session: AnySession,
    private readonly saved?: Saved,
  ) {
    this.token = saved?.address?.token ?? '';
    this.knownPort = saved?.address?.port;
    if (saved?.address) void this.open();
  }

  view(): WebInviteView | undefined {
    const { state, token } = this;
    if (!this.deps.webPorts) return undefined;
    if (state.status === 'failed') return { ...state, links: [] };
    if (state.status !== 'open') return { status: state.status, links: [] };
    const links = state
      .addresses()
      .map(({ label, address }) => ({ label, address: `http://${address}/${token}/` }));
    return { status: 'open', links, ...(state.link.port !== this.knownPort && { moved: true }) };
  }

  async open(): Promise<Result<void>> {
    const { deps, state, knownPort } = this;
    if (state.status === 'opening') return state.opening;
    if (state.status === 'open' || !deps.webPorts) return succeed(undefined);

    this.token ||= deps.env.secret(WEB_TOKEN_BYTES);
    const { token, dialFor } = linkTo(deps, this.opened, this.token);
    const link: WebLink = {
      token,
      dialFor: (from) => {
        this.keepPort();
        return dialFor(from);
      },
    };
    const { wanted } = deps.webPorts;
    const ports = knownPort === undefined ? wanted : [knownPort, ...wanted];
    const opening = deps.webPorts.open(link, ports, deps).then((opened) => this.settle(opened));
    this.state = { status: 'opening', opening };
    this.session.refresh();
    return opening;
  }

  /** Comes after the closing of the gRPC port, whose last frames it has to pass on. */
  async close(): Promise<void> {
    if (this.state.status === 'opening') await this.state.opening;
    const { state } = this;
    this.state = { status: 'closed' };
    if (state.status === 'open') await state.link.close();
  }

  private settle(opened: Result<OpenLink>): Result<void> {
    if (opened.ok) {
      const addresses = currentAddresses(opened.value.port, this.deps.bind);
      this.state = { status: 'open', link: opened.value, addresses };
      if (this.knownPort === undefined) this.keepPort();
    } else {
      this.state = { status: 'failed', error: opened };
    }
    this.session.refresh();
    return opened.ok ? succeed(undefined) : opened;
  }

  /** A port that has moved is kept only once a guest has found it. Until then, Resume tries the old one. */
  private keepPort(): void {
    const { state, token } = this;
    if (state.status !== 'open' || state.link.port === this.knownPort) return;
    this.knownPort = state.link.port;
    this.saved?.store({ port: this.knownPort, token });
  }
}
