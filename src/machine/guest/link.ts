import { DIGEST_BYTES } from '../../game/commitment';
import { hexSchema } from '../protocol/field-schemas';
import type { Route } from '../protocol/frame';

/** What the link that opened a guest's page says. */
export interface GuestLink {
  /** Its address is the link's path, under which the seat is kept. It is never dialed. */
  readonly route: Route;
  readonly onServer: boolean;
  /** The fingerprint was cut short or mistyped. To go on without it would trust any host. */
  readonly isMangled: boolean;
}

/** A server's links end in a room's code, and an app's in a token. */
export function readLink(path: string, fingerprint: string | undefined): GuestLink {
  const address = path.slice(0, path.lastIndexOf('/') + 1);
  return {
    route: { address, fingerprint },
    onServer: /\/\d{3}-\d{3}-\d{3}\/$/.test(address),
    isMangled: !hexSchema(DIGEST_BYTES).optional().safeParse(fingerprint).success,
  };
}
