import { fail, succeed, type Result } from '../../game/result';
import { foldTyped } from '../../game/text';

/**
 * Three groups of three digits that are no part of an IP address, a port or a fingerprint, and then
 * whatever stands where an invite or a link has its fingerprint.
 */
const CODE_IN_TEXT =
  /(?<![a-z\d]|\d[.:-])(\d{3})[ .-]*(\d{3})[ .-]*(\d{3})(?![a-z\d]|[.:-]\d)(?:(?:\/?\?k=|\/(?=[a-z\d]))([a-z\d]*))?/g;

/** A code by itself may be grouped anyhow, and have the letters that look like 0 and 1. */
function respelled(text: string): string {
  const digits = text
    .replace(/[ ,/-]/g, '')
    .replace(/o/g, '0')
    .replace(/[il]/g, '1');
  return /^\d{9}$/.test(digits) ? digits : text;
}

/** Where a room's page is, relative to the front page, from its code, address, invite or link. */
export function roomPathOf(typed: string): Result<string> {
  const text = respelled(foldTyped(typed).toLowerCase());
  const found = Array.from(text.matchAll(CODE_IN_TEXT), (match) => ({
    code: match.slice(1, 4).join('-'),
    fingerprint: match.at(4),
  }));
  const [code, otherCode] = new Set(found.map((each) => each.code));
  const [fingerprint, otherFingerprint] = new Set(found.flatMap((each) => each.fingerprint ?? []));

  if (code === undefined) return fail('front.no-code');
  if (otherCode !== undefined) return fail('front.two-codes', { first: code, second: otherCode });
  if (otherFingerprint !== undefined) return fail('address.two-invites');
  if (fingerprint === undefined) return succeed(`./${code}/`);
  // The code of a broken invite would trust any host, where the invite names one.
  if (!/^[\da-f]{64}$/.test(fingerprint)) return fail('address.bad-invite');
  return succeed(`./${code}/?k=${fingerprint}`);
}
