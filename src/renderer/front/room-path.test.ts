import { describe, expect, it } from 'vitest';
import { roomPathOf } from './room-path';

/** It holds a run of nine digits, which is no code. */
const KEY = `ab123456789${'c'.repeat(53)}`;

describe('the front page', () => {
  it.each([
    '482-913-057',
    '482913057',
    ' 482 913 057\n',
    '482 – 913 – 057',
    '482.913.057',
    '48 29 13 05 7',
    '482,913,057',
    '４８２－９１３－０５７',
    '٤٨٢٩١٣٠٥٧',
    '482-9l3-O57',
    'Code: 482 913 057!',
    '_482-913-057_',
    '房间482-913-057',
    'Example.org/482-913-057',
    '203.113.100.200:47110/482-913-057',
    'https://example.org/482-913-057/',
  ])('finds the code in %j', (typed) => {
    expect(roomPathOf(typed)).toEqual({ ok: true, value: './482-913-057/' });
  });

  it.each([
    `battleship://example.org/482-913-057/${KEY}`,
    `BATTLESHIP://EXAMPLE.ORG:5000/482-913-057/${KEY.toUpperCase()}`,
    `Play me at <https://example.org/482-913-057/?k=${KEY}>.`,
    `Room: example.org/482-913-057 Its invite: battleship://example.org/482-913-057/${KEY}`,
  ])('keeps the fingerprint in %j', (typed) => {
    expect(roomPathOf(typed)).toEqual({ ok: true, value: `./482-913-057/?k=${KEY}` });
  });

  it.each([
    ['', 'front.no-code'],
    ['482-913-05', 'front.no-code'],
    ['482-913-0571', 'front.no-code'],
    ['192.168.100.200:47110', 'front.no-code'],
    [`battleship://192.168.1.20:47110/${KEY}`, 'front.no-code'],
    ['482-913-057 or 482-913-058', 'front.two-codes'],
    [`battleship://example.org/482-913-057/${KEY.slice(0, 40)}`, 'address.bad-invite'],
    ['https://example.org/482-913-057/?k=', 'address.bad-invite'],
    [`a/482-913-057/${KEY} a/482-913-057/${'d'.repeat(64)}`, 'address.two-invites'],
  ])('refuses %j', (typed, code) => {
    expect(roomPathOf(typed)).toMatchObject({ ok: false, code });
  });
});
