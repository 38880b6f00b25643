import type { SrvAnswer, StringAnswer, TxtAnswer } from 'dns-packet';
import { z } from 'zod';
import { DIGEST_BYTES } from '../../../game/commitment';
import { MELEE } from '../../../game/melee/battle';
import { RACE } from '../../../game/race';
import { isRulesName } from '../../../game/rules';
import { cleanName } from '../../../game/text';
import type { Listing } from '../../../machine/app/discovery-service';
import { PROTOCOL_VERSION } from '../../../machine/protocol/link-error';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import type { ListedGame } from '../../../machine/api/view';
import { formatAddress, formatInvite, parseAddress } from '../address/address';
import { meleeFields, meleeIn, raceFields, raceIn } from './player-fields';
import type { Subnet } from './subnet';

export const SERVICE = '_battleship._tcp.local';

const TXT_VERSION = '1';
const DUEL = 'duel';
/** Far below mDNS's usual two minutes, so that a host that has crashed is soon off every list. */
export const TTL_SECONDS = 10;

export type ServiceRecord = StringAnswer | SrvAnswer | TxtAnswer;

/** `id` is random, so no two hosts conflict and the computer's own name is not given away. */
export function recordsOf(id: string, listing: Listing, address: string): ServiceRecord[] {
  const { name, rules, port, fingerprint: fp, race, melee } = listing;
  const [instance, target] = [`${id}.${SERVICE}`, `battleship-${id}.local`];
  const header = {
    txtvers: TXT_VERSION,
    kind: isRulesName(rules) ? DUEL : rules,
    proto: PROTOCOL_VERSION,
  };
  const players = { ...(race && raceFields(race)), ...(melee && meleeFields(melee)) };
  const fields = { ...header, name, rules, ...players, fp };
  const text = Object.entries(fields).map(([key, value]) => Buffer.from(`${key}=${String(value)}`));
  const ttl = TTL_SECONDS;
  // Every game shares the PTR's name. The rest are this host's alone, so they replace whatever a
  // cache holds under their names (RFC 6762 §10.2).
  const own = { ttl, flush: true };
  return [
    { type: 'PTR', name: SERVICE, ttl, data: instance },
    { type: 'SRV', name: instance, ...own, data: { priority: 0, weight: 0, port, target } },
    { type: 'TXT', name: instance, ...own, data: text },
    { type: 'A', name: target, ...own, data: address },
  ];
}

/** What one answer says of one service instance. Without a game, it is a goodbye. */
export interface Announcement {
  readonly instance: string;
  readonly source: string;
  readonly ttl: number;
  readonly game?: Omit<ListedGame, 'id'>;
}

const dnsName = z.string().max(255).toLowerCase();
const named = z.object({ name: dnsName, ttl: z.number() });
const recordSchema = z.discriminatedUnion('type', [
  named.extend({ type: z.literal('PTR'), data: dnsName }),
  named.extend({ type: z.literal('SRV'), data: z.object({ port: z.int(), target: dnsName }) }),
  named.extend({ type: z.literal('TXT'), data: z.array(z.instanceof(Buffer)) }),
  named.extend({ type: z.literal('A'), data: z.ipv4() }),
]);
type DnsRecord = z.infer<typeof recordSchema>;

const section = z.array(z.unknown()).default([]);
const packetSchema = z.object({ answers: section, additionals: section });

const fieldsSchema = z.object({
  txtvers: z.literal(TXT_VERSION),
  kind: z.string(),
  proto: z.string().regex(/^\d{1,9}$/),
  name: z.string().default(''),
  rules: z.string().default(''),
  fp: z.string().default(''),
});
const fingerprintSchema = hexSchema(DIGEST_BYTES);

/** In DNS-SD a key has no case, and the first of two that are the same counts. */
function fieldsIn(strings: readonly Buffer[]): Record<string, string> {
  const pairs = strings.map((bytes) => {
    const [key = '', ...value] = bytes.toString().split('=');
    return [key.toLowerCase(), value.join('=')] as const;
  });
  return Object.fromEntries(pairs.reverse());
}

/** The answer's own source is known to reach us. A name is never looked up. */
function hostAmong(announced: string[], source: string, subnet: Subnet): string | undefined {
  const candidates = announced.length === 0 || announced.includes(source) ? [source] : announced;
  return candidates.find((ip) => subnet.contains(ip));
}

function gameOf(
  instance: string,
  records: readonly DnsRecord[],
  source: string,
  subnet: Subnet,
): Announcement['game'] {
  const own = records.filter(({ name }) => name === instance);
  const service = own.find((record) => record.type === 'SRV')?.data;
  const text = own.find((record) => record.type === 'TXT')?.data;
  const allFields = fieldsIn(text ?? []);
  const fields = fieldsSchema.safeParse(allFields).data;
  if (!service || !fields) return undefined;

  const announced = records.flatMap(({ type, name, data }) =>
    type === 'A' && name === service.target ? [data] : [],
  );
  const host = hostAmong(announced, source, subnet);
  if (host === undefined) return undefined;
  const address = formatAddress({ host, port: service.port });
  if (!parseAddress(address).ok) return undefined;

  const { kind, proto, rules, fp } = fields;
  const name = cleanName(fields.name, 'Host');
  if (Number(proto) !== PROTOCOL_VERSION) return { name, address };
  // Checked first, since the decoder passes a packet that was cut short, and this key comes last.
  if (!fingerprintSchema.safeParse(fp).success) return undefined;
  const invite = formatInvite(address, fp);
  if (kind === RACE && rules === RACE) {
    return { name, address, offer: { rules, invite }, race: raceIn(allFields) };
  }
  if (kind === MELEE && rules === MELEE) {
    return { name, address, offer: { rules, invite }, melee: meleeIn(allFields) };
  }
  if (kind !== DUEL || !isRulesName(rules)) return { name, address };
  return { name, address, offer: { rules, invite } };
}

/** Reads a decoded answer, of which nothing is trusted. What does not make sense is left out. */
export function announcementsIn(packet: unknown, source: string, subnet: Subnet): Announcement[] {
  const { answers = [], additionals = [] } = packetSchema.safeParse(packet).data ?? {};
  const records = [...answers, ...additionals].flatMap(
    (record) => recordSchema.safeParse(record).data ?? [],
  );
  const live = records.filter(({ ttl }) => ttl > 0);
  return records.flatMap(({ type, name, ttl, data: instance }): Announcement[] => {
    if (type !== 'PTR' || name !== SERVICE) return [];
    if (ttl === 0) return [{ instance, source, ttl }];
    const game = gameOf(instance, live, source, subnet);
    return game ? [{ instance, source, ttl, game }] : [];
  });
}
