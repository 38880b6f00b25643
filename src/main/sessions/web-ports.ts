import { succeed, type Result } from '../../game/result';
import type { Gateway, WebLink } from '../net/gateway/gateway';
import type { Timing } from '../net/timing';

const DEFAULT_WEB_PORT = 47112;
const FLAGS = { port: '--web-port', bind: '--bind' };

interface Where {
  readonly bind?: string;
  readonly timing: Timing;
}

export interface OpenLink {
  readonly port: number;
  close(): Promise<void>;
}

/**
 * The web ports that this app has open. Like a gRPC port, one may be wanted by a new game while an
 * old one still owes its guest an ending. They share it, since their tokens tell them apart.
 */
export class WebPorts {
  private readonly gateways = new Map<number, Gateway>();
  private opening: Promise<unknown> = Promise.resolve();

  /** `wanted` are the ports to try for a game that has had none, or cannot have its own back. */
  constructor(readonly wanted: readonly number[] = [DEFAULT_WEB_PORT, 0]) {}

  /** Puts a link on the first of the ports that can be had. Requests take turns. */
  open(link: WebLink, ports: readonly number[], where: Where): Promise<Result<OpenLink>> {
    const opened = this.opening.then(() => this.openFirst(link, ports, where));
    this.opening = opened;
    return opened;
  }

  private async openFirst(
    link: WebLink,
    [port = 0, ...others]: readonly number[],
    where: Where,
  ): Promise<Result<OpenLink>> {
    let gateway = this.gateways.get(port);
    if (!gateway?.isOpen) {
      const { openGateway } = await import('../net/gateway/gateway');
      const { bind, timing } = where;
      const opened = await openGateway({ ports: [port], bind, flags: FLAGS }, timing);
      if (!opened.ok) return others.length > 0 ? this.openFirst(link, others, where) : opened;
      gateway = opened.value;
      this.gateways.set(gateway.port, gateway);
    }
    return succeed({ port: gateway.port, close: gateway.add(link) });
  }
}
