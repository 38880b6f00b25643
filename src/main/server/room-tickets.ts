import { createHmac, randomBytes } from 'node:crypto';
import type { Hex } from '../../game/commitment';
import type { Identity } from '../net/tls/certificate';
import { deriveSecret } from '../net/tls/derive-secret';
import type { RoomCode } from '../net/address/room-code';
import { constantTimeEqual } from '../system/constant-time';

const NONCE_BYTES = 16;

/**
 * A ticket is a nonce and an HMAC of it with a room's code. Their key comes from the certificate's,
 * so a server that has restarted knows its own tickets without having stored any.
 */
export class RoomTickets {
  private readonly key: Buffer;

  constructor(identity: Identity) {
    this.key = deriveSecret(identity, 'battleship.v1.ticket');
  }

  issue(code: RoomCode): Hex {
    return this.sign(code, randomBytes(NONCE_BYTES)).toString('hex');
  }

  verify(ticket: Hex, code: RoomCode): boolean {
    const given = Buffer.from(ticket, 'hex');
    return constantTimeEqual(given, this.sign(code, given.subarray(0, NONCE_BYTES)));
  }

  private sign(code: RoomCode, nonce: Buffer): Buffer {
    return Buffer.concat([
      nonce,
      createHmac('sha256', this.key).update(nonce).update(code).digest(),
    ]);
  }
}
