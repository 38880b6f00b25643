import { z } from 'zod';
import { DIGEST_BYTES, digest, type Hex } from '../../game/commitment';
import { LEVELS } from '../../game/computer/levels';
import { MELEE } from '../../game/melee/battle';
import type { Environment } from '../runtime/environment';
import { KEY_BYTES, type Signatures } from '../runtime/signatures';
import { hexSchema } from './field-schemas';
import { NONCE_BYTES, SECRET_BYTES, type Hello, type Route, type Welcome } from './frame';
import { publicAddressSchema, serverRoomSchema, webAddressSchema } from './handshake';
import type { LinkError } from './link-error';
import { keySchema } from './melee-message';
import { contactSchema } from './mesh-frame';

const level = z.enum(LEVELS);

/** Who a member of a melee is, and how it finds the others again. */
export const memberSeatingSchema = z.object({
  seat: z.literal('member'),
  name: z.string(),
  /** An Ed25519 pair, made for this lobby alone. The secret is never sent. */
  secret: hexSchema(KEY_BYTES),
  key: keySchema,
  joinedAt: z.int().min(0),
  /** Present if this member is a computer. */
  computer: level.optional(),
  /** The lobby's nonce. Whoever opens the lobby makes it, and the others learn it from a Welcome. */
  lobby: hexSchema(NONCE_BYTES).optional(),
  /** By which it first joined. Whoever opened the lobby has none. */
  address: z.string().optional(),
  fingerprint: hexSchema(DIGEST_BYTES).optional(),
  /** The key of the member who answered there. */
  welcomedBy: keySchema.optional(),
  /** Where the other members last said that they listen. */
  contacts: z
    .array(contactSchema.extend({ key: keySchema }))
    .readonly()
    .optional(),
  port: z.int().optional(),
  server: serverRoomSchema.optional(),
  publicAddress: publicAddressSchema.optional(),
  web: webAddressSchema.optional(),
  /** The computers that this app has seated, each with the id of its own journal. */
  computers: z
    .array(z.object({ id: z.string(), level }))
    .readonly()
    .optional(),
});

export type MemberInfo = z.infer<typeof memberSeatingSchema>;

/** With a route it joins the lobby that is there. Without one, it opens a lobby. */
export function newMember(env: Environment, name: string, route?: Route): MemberInfo {
  const secret = env.secret(KEY_BYTES);
  const key = env.signatures.publicKey(secret);
  const member = { name, secret, key, joinedAt: Math.floor(env.clock.now()) };
  return route
    ? { seat: 'member', ...member, address: route.address, fingerprint: route.fingerprint }
    : { seat: 'member', ...member, lobby: env.secret(NONCE_BYTES) };
}

/** How a member answers someone who came for a match or a race. */
export const isMeleeInstead = (error: LinkError | undefined): boolean =>
  error?.code === 'rules' && error.detail === MELEE && !error.final;

const seriesOf = (lobby: Hex): Hex => digest('battleship.v1.melee.lobby', lobby);

/** What one end of a connection greets with. */
export interface Greeter {
  readonly signatures: Signatures;
  readonly member: MemberInfo;
  /** Of the listener's certificate. A connection within one process may have none. */
  readonly fingerprint: Hex | undefined;
}

type Role = 'dialer' | 'listener';

/** It names the certificate, so that whoever is shown a proof cannot use it on another connection. */
const proofDigest = (role: Role, fingerprint = '-'): Hex =>
  digest('battleship.v1.melee.link', role, fingerprint);

function prove({ signatures, member, fingerprint }: Greeter, role: Role) {
  const proof = signatures.sign(member.secret, proofDigest(role, fingerprint));
  return { name: member.name, received: 0, member: { key: member.key, proof } };
}

function provenKey(own: Greeter, role: Role, { member }: Hello | Welcome): Hex | LinkError {
  if (!member || member.key === own.member.key) return { code: 'malformed' };
  const signed = proofDigest(role, own.fingerprint);
  return own.signatures.verify(member.key, signed, member.proof)
    ? member.key
    : { code: 'malformed' };
}

/** Every Hello has to have a nonce and a secret, but a melee has no use for them. */
const UNUSED = { nonce: '00'.repeat(NONCE_BYTES), secret: '00'.repeat(SECRET_BYTES) };

export function memberHello(own: Greeter): Hello {
  const { lobby } = own.member;
  const series = lobby && seriesOf(lobby);
  return { type: 'hello', ...UNUSED, ...prove(own, 'dialer'), rules: [MELEE], series };
}

export function memberWelcome(own: Greeter, lobby: Hex): Welcome {
  return { type: 'welcome', ...prove(own, 'listener'), nonce: lobby, rules: MELEE };
}

/** The key of the member who dialed, or why they do not belong in this lobby. */
export function keyInHello(own: Greeter, lobby: Hex, hello: Hello): Hex | LinkError {
  if (hello.series !== undefined && hello.series !== seriesOf(lobby)) {
    return { code: 'unknown-series' };
  }
  if (!hello.rules.includes(MELEE)) return { code: 'rules', detail: MELEE };
  return provenKey(own, 'dialer', hello);
}

/** The key of the member who answered, unless this is not the lobby that was meant. */
export function keyInWelcome(own: Greeter, welcome: Welcome): Hex | LinkError {
  if (welcome.rules !== MELEE) return { code: 'rules', detail: welcome.rules };
  if ((own.member.lobby ?? welcome.nonce) !== welcome.nonce) return { code: 'unknown-series' };
  return provenKey(own, 'listener', welcome);
}

/** The member whom this seat last knew to be at an address, or to have its certificate. */
export function memberAt(seating: MemberInfo, route: Route): Hex | undefined {
  const { address, fingerprint, welcomedBy, contacts = [] } = seating;
  const first = { key: welcomedBy, addresses: address ? [address] : [], fingerprint };
  return [...contacts, first].find((known) =>
    route.fingerprint === undefined
      ? known.addresses.includes(route.address)
      : known.fingerprint === route.fingerprint,
  )?.key;
}
