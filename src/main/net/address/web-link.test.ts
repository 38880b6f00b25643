import { describe, expect, it } from 'vitest';
import { parseAddress } from './address';
import { formatRoomLink, webBaseOf } from './web-link';

describe("a server's front page", () => {
  it.each([
    ['example.org', '', 8080, 'http://example.org:8080/'],
    ['example.org', '', 80, 'http://example.org/'],
    ['fd00::1', '', 8080, 'http://[fd00::1]:8080/'],
    ['10.0.0.1', 'HTTPS://Example.org', 8080, 'https://example.org/'],
    ['10.0.0.1', 'https://example.org/play', 8080, 'https://example.org/play/'],
    ['10.0.0.1', 'https://example.org/\u001b[2J"/', 0, 'https://example.org/%1B[2J%22/'],
  ])('reached at %s, with the URL %j and port %d, is %s', (host, url, port, base) => {
    expect(webBaseOf(host, { url, port })).toBe(base);
  });

  it.each([
    ['', 0],
    ['', 65_536],
    ['example.org', 80],
    ['javascript:alert(1)', 80],
    ['file:///etc', 80],
    ['ftp://example.org/', 80],
    ['https://example.com@example.org/', 80],
    ['https://example.org/?to=', 80],
    ['https://example.org/#', 80],
    [`https://example.org/${'a'.repeat(200)}`, 80],
  ])('is not believed to be %j, on port %d', (url, port) => {
    expect(webBaseOf('example.org', { url, port })).toBeUndefined();
  });
});

describe("a room's link that is pasted into the app", () => {
  const [room, fingerprint] = ['482-913-057', 'ab'.repeat(32)];
  const link = formatRoomLink('https://example.org/', room, fingerprint);

  it.each([link, `Play me at ${link}!`])('keeps its fingerprint: %s', (typed) => {
    const value = { host: 'example.org', port: 47110, room, fingerprint };
    expect(parseAddress(typed)).toEqual({ ok: true, value });
  });

  it('is refused if it is cut short', () => {
    expect(parseAddress(link.slice(0, -9))).toMatchObject({ code: 'address.bad-invite' });
  });
});
