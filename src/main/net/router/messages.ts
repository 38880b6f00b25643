import type { RouterFault } from '../../../machine/api/view';

export type Protocol = 'upnp' | 'nat-pmp';

/** A router that has answered. */
export interface Gateway {
  readonly protocol: Protocol;
  /** The URL of its description for UPnP, and its IP address for NAT-PMP. */
  readonly location: string;
  /** This computer's address on the router's network. */
  readonly localHost: string;
  /** What it says its own address is, unchecked. Empty if it has none. */
  readonly publicHost: string;
}

export interface Mapping {
  readonly gateway: Gateway;
  readonly localPort: number;
  readonly publicPort: number;
}

export type Reply<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly fault: RouterFault };

/** What can be asked of a router in one protocol. The caller decides how long to wait. */
export interface RouterClient {
  find(bind: string | undefined): Promise<Reply<Gateway>>;
  /** Gives the public port, which is another if the one that was asked for is taken. */
  map(mapping: Mapping, leaseSeconds: number): Promise<Reply<number>>;
  unmap(mapping: Mapping): Promise<Reply<unknown>>;
}

/** One call of a `RouterClient`, as it is handed to a worker. */
export type RouterRequest = { readonly protocol: Protocol } & {
  [Call in keyof RouterClient]: {
    readonly call: Call;
    readonly args: Parameters<RouterClient[Call]>;
  };
}[keyof RouterClient];

/** UDP gets lost, so a question that has no answer is asked again this often. */
export const RESEND_MS = 1000;
