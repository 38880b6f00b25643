import type { RouterFault } from '../api/view';
import type { PublicAddress } from '../protocol/handshake';

export type RouterAnswer =
  | { readonly type: 'granted'; readonly address: PublicAddress; readonly leaseMs: number }
  | { readonly type: 'failed'; readonly fault: RouterFault };

/** The home router, as far as one port of this computer goes. Neither call rejects or hangs. */
export interface Router {
  /** Makes or renews the mapping. If the wanted public port is taken, the lease is for another. */
  map(wantedPort: number | undefined): Promise<RouterAnswer>;
  /** Removes the mapping, even one that is still being made. */
  unmap(): Promise<void>;
}

/** Sends nothing until `map` is called. */
export type OpenRouter = (localPort: number) => Router;
