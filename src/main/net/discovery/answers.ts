import { isDeepStrictEqual } from 'node:util';
import type { Answer, NsecAnswer } from 'dns-packet';
import { TTL_SECONDS, type ServiceRecord } from './dns-records';

export type OwnAnswer = ServiceRecord | NsecAnswer;

/** The answers to one question. The lack of a type under a name of our own is one (RFC 6762 §6.1). */
export function answersTo(
  question: { name: string; type: string },
  records: readonly ServiceRecord[],
): OwnAnswer[] {
  const name = question.name.toLowerCase();
  const named = records.filter((record) => record.name === name);
  const matching = named.filter(({ type }) => question.type === type || question.type === 'ANY');
  if (matching.length > 0 || !named.some(({ flush }) => flush)) return matching;
  const data = { nextDomain: name, rrtypes: named.map(({ type }) => type) };
  return [{ type: 'NSEC', name, ttl: TTL_SECONDS, flush: true, data }];
}

/** For how many seconds a packet's records say that one of ours is good, if they hold it. */
export function ttlAmong(heard: readonly Answer[], own: OwnAnswer): number | undefined {
  return heard.find(
    (record): record is OwnAnswer =>
      record.type === own.type &&
      record.name.toLowerCase() === own.name &&
      isDeepStrictEqual(record.data, own.data),
  )?.ttl;
}

/** Each answer once. Whoever asks which games there are would ask for the rest next. */
export function responseWith(
  wanted: readonly OwnAnswer[],
  records: readonly ServiceRecord[],
): { answers: OwnAnswer[]; additionals: OwnAnswer[] } {
  const answers = withoutRepeats(wanted);
  const isBrowsing = answers.some(({ type }) => type === 'PTR');
  return { answers, additionals: isBrowsing ? records.filter((r) => !answers.includes(r)) : [] };
}

/** Of two with the same name and type, the later is kept. */
export function withoutRepeats<Item extends { name: string; type: string }>(
  items: readonly Item[],
): Item[] {
  return [...new Map(items.map((item) => [`${item.type} ${item.name}`, item])).values()];
}
