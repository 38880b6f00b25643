import { z } from 'zod';
import { DIGEST_BYTES, digest, type Hex } from '../../game/commitment';
import { LEVELS } from '../../game/computer/levels';
import { MELEE } from '../../game/melee/battle';
import { RACE } from '../../game/race';
import { RULES, RULES_NAMES, type RulesName } from '../../game/rules';
import { seriesId, type Terms } from '../../game/transcript';
import { SEATS, type Seat } from '../../game/turn';
import { NONCE_BYTES, SECRET_BYTES, type Hello, type Route, type Welcome } from './frame';
import type { LinkError } from './link-error';
import { hexSchema } from './field-schemas';
import type { Environment } from '../runtime/environment';

const nonce = hexSchema(NONCE_BYTES);
const rules = z.enum(RULES_NAMES);

/** `fingerprint` is that of the server which made the ticket. */
const roomSchema = z.object({ code: z.string(), ticket: z.string(), fingerprint: z.string() });

/** The server on which a host keeps a room. */
export const serverRoomSchema = z.object({
  address: z.string(),
  listed: z.boolean(),
  room: roomSchema.optional(),
});

const port = z.int().min(1).max(65_535);

/** Where the host's router forwards from. */
export const publicAddressSchema = z.object({ host: z.string(), port });

export const WEB_TOKEN_BYTES = 16;

/** The parts of the link that lets guests in from a browser. */
export const webAddressSchema = z.object({ port, token: hexSchema(WEB_TOKEN_BYTES) });

const hostSchema = z.object({
  seat: z.literal('host'),
  name: z.string(),
  nonce,
  rules,
  port: z.int().optional(),
  /** It is stored only once the two have met, so a host that restarts earlier gets a new room. */
  server: serverRoomSchema.optional(),
  /** Present while the player wants the port open to the internet. */
  publicAddress: publicAddressSchema.optional(),
  /** Present once the player has invited a phone. */
  web: webAddressSchema.optional(),
  /** Present when the guest is the built-in computer. */
  computer: z.object({ level: z.enum(LEVELS), seed: z.string() }).optional(),
  /** The numbers of the matches against it in which the coach has been on. */
  coachedMatches: z.array(z.int().positive()).readonly().optional(),
  /** Present when the guest is a second player at this computer. */
  twoPlayers: z.object({ guest: z.string(), coached: z.enum(SEATS).optional() }).optional(),
  /** `key` is the digest of the secret to which the guest's seat belongs. */
  opponent: z.object({ name: z.string(), nonce, key: hexSchema(DIGEST_BYTES) }).optional(),
});

/** What anyone who dials keeps: a guest, or a racer. The seat belongs to the secret. */
export const joinerFields = {
  name: z.string(),
  nonce,
  secret: hexSchema(SECRET_BYTES),
  address: z.string(),
  /** Of the other end's certificate: from the invite, or pinned on first contact. */
  fingerprint: hexSchema(DIGEST_BYTES).optional(),
};

const guestSchema = z.object({
  seat: z.literal('guest'),
  ...joinerFields,
  /** Missing until it is welcomed. Such a journal is not listed, and is removed after a week. */
  opponent: z.object({ name: z.string(), nonce, rules }).optional(),
});

/** Who sits in a seat, whom they have met, and how the two find each other again. */
export const seatingSchema = z.discriminatedUnion('seat', [hostSchema, guestSchema]);

export type RoomCredentials = z.infer<typeof roomSchema>;
export type ServerRoomConfig = z.infer<typeof serverRoomSchema>;
export type PublicAddress = z.infer<typeof publicAddressSchema>;
export type WebAddress = z.infer<typeof webAddressSchema>;
export type HostInfo = z.infer<typeof hostSchema>;
export type GuestInfo = z.infer<typeof guestSchema>;
export type SeatInfo = HostInfo | GuestInfo;

export function newHost(env: Environment, name: string, rules: RulesName): HostInfo {
  return { seat: 'host', name, nonce: env.secret(NONCE_BYTES), rules };
}

export function newJoiner(env: Environment, name: string, route: Route) {
  return { name, nonce: env.secret(NONCE_BYTES), secret: env.secret(SECRET_BYTES), ...route };
}

export function newGuest(env: Environment, name: string, route: Route): GuestInfo {
  return { seat: 'guest', ...newJoiner(env, name, route) };
}

export const twoPlayersOf = (seating: SeatInfo): HostInfo['twoPlayers'] =>
  seating.seat === 'host' ? seating.twoPlayers : undefined;

/** Who has had the coach in that match of the series: by the switch, or as a head start. */
export function coachedSeat(seating: SeatInfo, match: number): Seat | undefined {
  if (seating.seat !== 'host') return undefined;
  return seating.coachedMatches?.includes(match) ? 'host' : seating.twoPlayers?.coached;
}

/** A guest who has had no Welcome. Its Hello may have been heard, and have taken the seat. */
export function isUnwelcomed(seating: SeatInfo): seating is GuestInfo & { opponent?: undefined } {
  return seating.seat === 'guest' && !seating.opponent;
}

/** Whether a guest's seat is with this host. A server refuses before any certificate is seen. */
export function isSeatWith(seating: SeatInfo, { address, fingerprint }: Route): boolean {
  if (seating.seat !== 'guest') return false;
  return fingerprint === undefined
    ? seating.address === address
    : seating.fingerprint === fingerprint;
}

/** The terms of the first match, once the two players have met. */
export function termsOf(seating: SeatInfo): Terms | undefined {
  if (!seating.opponent) return undefined;
  const [name, series] =
    seating.seat === 'host'
      ? [seating.rules, seriesId(seating.nonce, seating.opponent.nonce)]
      : [seating.opponent.rules, seriesId(seating.opponent.nonce, seating.nonce)];
  return { rules: RULES[name], series, number: 1 };
}

export function helloFrom(guest: GuestInfo, received: number): Hello {
  const { name, nonce, secret } = guest;
  const series = termsOf(guest)?.series;
  return { type: 'hello', name, nonce, secret, rules: RULES_NAMES, series, received };
}

export function welcomeFrom({ name, nonce, rules }: HostInfo, received: number): Welcome {
  return { type: 'welcome', name, nonce, rules, received };
}

/** Comparing digests tells a guesser nothing about how close a guess came. */
export const seatKeyOf = (secret: Hex): Hex => digest('battleship.v1.seat', secret);

/** Both players can work this out, and a server that sees it is no nearer to the secret. */
export const roomPassOf = (key: Hex): Hex => digest('battleship.v1.pass', key);

export function routeOf({ address, fingerprint, secret }: Route & { secret: Hex }): Route {
  return { address, fingerprint, pass: roomPassOf(seatKeyOf(secret)) };
}

/** The host's seating with this guest in the other seat, or why the guest may not sit there. */
export function acceptHello(host: HostInfo, hello: Hello): HostInfo | LinkError {
  const { name, nonce, secret, series } = hello;
  if (series !== undefined && series !== termsOf(host)?.series) return { code: 'unknown-series' };
  if (host.opponent) return host.opponent.key === seatKeyOf(secret) ? host : { code: 'full' };
  if (hello.received > 0) return { code: 'out-of-step' };
  if (!hello.rules.includes(host.rules)) return { code: 'rules', detail: host.rules };
  return { ...host, opponent: { name, nonce, key: seatKeyOf(secret) } };
}

/** The guest's seating with this host in the other seat, unless it is not the host it had met. */
export function acceptWelcome(
  guest: GuestInfo,
  { name, nonce, rules }: Welcome,
): GuestInfo | LinkError {
  if (rules === RACE || rules === MELEE) {
    return { code: guest.opponent ? 'unknown-series' : 'rules', detail: rules };
  }
  if (!guest.opponent) return { ...guest, opponent: { name, nonce, rules } };
  const same = guest.opponent.nonce === nonce && guest.opponent.rules === rules;
  return same ? guest : { code: 'unknown-series' };
}
