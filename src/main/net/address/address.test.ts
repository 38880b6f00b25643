import { describe, expect, test } from 'vitest';
import typed from '../../../../test/cases/typed-input.json';
import { fc } from '../../../../test/support/arbitraries';
import { english } from '../../../../test/support/english';
import { formatAddress, formatInvite, parseAddress } from './address';

const PRINT = '0123456789abcdef'.repeat(4);
const INVITE = formatInvite('192.168.1.5:5000', PRINT);
const ROOM_INVITE = formatInvite('example.org/482-913-057', PRINT);

describe('an address as people type it', () => {
  test.each(typed.addresses.filter((row) => row.host))('reads $typed', ({ typed, host, port }) => {
    expect(parseAddress(typed)).toEqual({ ok: true, value: { host, port } });
  });

  test.each([
    ['192.168.001.010:05000', '192.168.1.10:5000'],
    ['192,168,1,5', '192.168.1.5:47110'],
    ['192. 168. 1. 5 : 5000', '192.168.1.5:5000'],
    ['192。168。1。5', '192.168.1.5:47110'],
    ['192.168.1.5:', '192.168.1.5:47110'],
    ['192.168.1.5;5000', '192.168.1.5:5000'],
    ['192.168.1.5, port 5000', '192.168.1.5:5000'],
    ['192.168.1.5\t5000', '192.168.1.5:5000'],
    ['“192.168.1.5:5000”', '192.168.1.5:5000'],
    ['(`192.168.1.5:5000`)!', '192.168.1.5:5000'],
    ['[192.168.1.5:5000]', '192.168.1.5:5000'],
    ['join me at 192.168.1.5:5000, ok?', '192.168.1.5:5000'],
    ['Wi-Fi 192.168.1.5:5000', '192.168.1.5:5000'],
    ['[192.168.1.5:5000](http://192.168.1.5:5000)', '192.168.1.5:5000'],
    ['HTTPS://Example.ORG.:5000/', 'example.org:5000'],
    ['my_pc 5000', 'my_pc:5000'],
    ['bücher.example', 'xn--bcher-kva.example:47110'],
    ['my\u2011laptop.local', 'my-laptop.local:47110'],
    ['::1 5000', '[::1]:5000'],
    ['[::1] : 5000', '[::1]:5000'],
    ['http://[FD00::1]:5000/', '[fd00::1]:5000'],
    ['fe80::1%Eth0', '[fe80::1%Eth0]:47110'],
    ['Example.org/482-913-057', 'example.org/482-913-057'],
    ['example.org:47110/002913057/', 'example.org/002-913-057'],
    ['example.org:5000 / 482 913 057', 'example.org:5000/482-913-057'],
    ['example.org 482 913 057', 'example.org/482-913-057'],
    ['example.org, room code: 482–913–057.', 'example.org/482-913-057'],
    ['10.0.0.1 5000 482913057', '10.0.0.1:5000/482-913-057'],
    ['[::1]:5000#482-913-057', '[::1]:5000/482-913-057'],
    ['https://example.org/482.913.057', 'example.org/482-913-057'],
    ['I am in example.org/482-913-057, come on!', 'example.org/482-913-057'],
    ['I am in 10.0.0.1:5000/482-913-057 now', '10.0.0.1:5000/482-913-057'],
  ])('reads %j as %s', (text, address) => {
    const parsed = parseAddress(text);
    expect(parsed.ok ? formatAddress(parsed.value) : english(parsed)).toBe(address);
  });

  const CAUSES = {
    'port range': 'port is out of range',
    'not a host and port': 'not look like an address',
  };
  test.each([
    ...typed.addresses.filter((row) => row.refuse).map((row) => [row.typed, row.refuse]),
    ['  \u200b', 'no address'],
    ['http://', 'no address'],
    [':5000', 'only a port'],
    ['127.0.0.1:-1', 'port range'],
    ['127.0.0.1:50 00', 'port is not a number'],
    ['127.0.0.1.5000', 'not an IP address'],
    ['192.168.1.l', 'not an IP address'],
    ['0x7f.1', 'not an IP address'],
    ['1:2:3', 'not an IP address'],
    ['192.168.1.', 'incomplete IP address'],
    ['192..1.5', 'incomplete IP address'],
    ['[::]:5000', "not another computer's address"],
    ['224.0.0.251', "not another computer's address"],
    ['255.255.255.255', "not another computer's address"],
    ['dns:///example.org', 'not look like an address'],
    ['ada@example.org', 'not look like an address'],
    ['hello there', 'not look like an address'],
    ['Ada: come and play at 10:30', 'not look like an address'],
    ['Ada: https://example.org/news/today', 'not look like an address'],
    ['🚢', 'not look like an address'],
    ['at 10.0.0.1:1 or 10.0.0.2:2', 'more than one address in that: 10.0.0.1:1 and 10.0.0.2:2'],
    ['10.0.0.1:5000 10.0.0.1:6000', 'more than one address'],
    ['example.org or example.net?', 'more than one address'],
    ['10.0.0.1 or example.org:5000', 'more than one address'],
    ['[example.org:5000](http://example.net:5000)', 'more than one address'],
    ['example.org, code 482-913-057 or 111-222-333', 'more than one address'],
    ['127.0.0.1:5000:6000', 'two different ports'],
    [`${INVITE} ${INVITE.replace(/.$/, '0')}`, 'two different invites'],
    [`example.org:5000 ${formatInvite('example.org:5000', PRINT.slice(9))}`, 'invite is cut short'],
    [`||${INVITE.slice(0, -1)}||`, 'invite is cut short'],
    ['join example.org:70000 now', 'port range'],
    ['join example.org:50 00 now', 'port is not a number'],
    ['🚢 127.0.0.256:5000', 'not an IP address'],
    ['join 192.168.1:5000 now', 'incomplete IP address'],
    ['||5000||', 'only a port'],
    ['the code is 482-913-057 🚢', 'only a room code'],
    ['join example.org/482-913-05 now', 'nine digits'],
    [INVITE.slice(0, -1), 'invite is cut short'],
    [ROOM_INVITE.slice(0, -1), 'invite is cut short'],
    ['482-913-057', 'only a room code'],
    ['482 913 057', 'only a room code'],
    ['example.org/482-913-05', 'nine digits'],
    ['example.org/482-913-0577', 'nine digits'],
    ['example.org/482-913-O57', 'nine digits'],
  ])('refuses %j: %s', (text, cause) => {
    const parsed = parseAddress(text);
    expect(parsed.ok ? formatAddress(parsed.value) : english(parsed)).toContain(
      CAUSES[cause] ?? cause,
    );
  });
});

describe('an address pasted from a chat', () => {
  const WRAPPINGS = [
    ...['% 🚢', '🚢%🚢', '👉🏽 % 👈', '1️⃣ %', '% <3', '% :)', '% :ship:', ':ship: %'],
    ...['||%||', '~~%~~', '**%**', '```%```', '> %', '- %', '1. %', '[%]', '«%»', '【%】', '¡%!'],
    ...['[join me](%)', '[%](%)', '<%|join me>', '<%|%>', '||<%>|| 🚢', '% %', '%\n%'],
    ...['[10:30] Ada: come to %, ok?', '@Bo it is % (v1.2)', 'well...%...hurry', 'Address:%'],
    ...[
      '\u202b\u2066%\u2069\u202c 🚢',
      'تعال إلى %، الآن',
      '地址：%。快来！',
      'サーバーは「%」です',
    ],
    'Get it from https://example.com/battleship and join %',
  ];
  test.each([
    ...['127.0.0.1:5000', '192.168.1.5', 'example.org:5000', 'my-pc:5000', 'bücher.example:5000'],
    ...['[fd00::1]:5000', 'example.org/482-913-057', '10.0.0.1:5000/482-913-057'],
    ...['http://example.org:5000', INVITE, ROOM_INVITE],
  ])('reads %s, whatever is around it', (address) => {
    const { value } = parseAddress(address);
    expect(value).toBeDefined();
    for (const wrapping of WRAPPINGS) {
      const text = wrapping.replaceAll('%', address);
      expect.soft(parseAddress(text), text).toEqual({ ok: true, value });
    }
  });

  test.each([
    ['127.0.0.1:5000:5000', '127.0.0.1:5000'],
    ['_127.0.0.1:5000_', '127.0.0.1:5000'],
    ['サーバーはexample.org:5000です', 'example.org:5000'],
    ['||my_pc 5000||', 'my_pc:5000'],
    ['my\\_pc:5000', 'my_pc:5000'],
    ['**example.org**:5000', 'example.org:5000'],
    ['<http://example.org|example.org>:5000', 'example.org:5000'],
    ['[example.org](http://example.org)/482-913-057', 'example.org/482-913-057'],
    ['IP: 192.168.1.5 Port: 5000', '192.168.1.5:5000'],
    ['port 5000 on example.org', 'example.org:5000'],
    ['join 192.168.1.5 5000 now', '192.168.1.5:5000'],
    ['join 192.168.1.5 at 10:30', '192.168.1.5:47110'],
    ['try example.org tonight', 'example.org:47110'],
    ['try localhost tonight', 'localhost:47110'],
    ['try fd00::1 tonight', '[fd00::1]:47110'],
    ['Server: example.org, code: 482 913 057 🚢', 'example.org/482-913-057'],
    ['see readme.txt, then join example.org:5000', 'example.org:5000'],
  ])('reads %j as %s', (text, address) => {
    const parsed = parseAddress(text);
    expect(parsed.ok ? formatAddress(parsed.value) : english(parsed)).toBe(address);
  });
});

// An invite that lost its fingerprint on the way in would silently trust any host.
test.each([
  INVITE,
  INVITE.toUpperCase(),
  `<${INVITE}/>.`,
  `Play me! ${INVITE} (today)`,
  `${INVITE.slice(0, 60)}\n${INVITE.slice(60)}`,
  INVITE.replace('battleship://', ''),
  `Here: ${INVITE.replace('battleship://', '')}`,
  `Here: ${INVITE.replace('battleship', 'http')}`,
  `Address: 192.168.1.5:5000\nInvite: ${INVITE}`,
  `[${INVITE.slice(0, 50)}…](${INVITE})`,
])('the invite %j keeps its fingerprint', (text) => {
  expect(parseAddress(text).value).toEqual({ host: '192.168.1.5', port: 5000, fingerprint: PRINT });
});

test.each([ROOM_INVITE, `Play me! ${ROOM_INVITE} (today)`, `At ${ROOM_INVITE.slice(13)} now`])(
  'the invite %j keeps its room and its fingerprint',
  (text) => {
    const room = { host: 'example.org', port: 47110, room: '482-913-057', fingerprint: PRINT };
    expect(parseAddress(text).value).toEqual(room);
  },
);

test('anything at all gives a sentence, or an address that reads back as itself', () => {
  const piece = fc.constantFrom(
    ...['127', '0', '1', '256', '5000', '65536', 'a', 'ff', 'localhost', 'battleship://', PRINT],
    ...[
      '.',
      '.',
      ':',
      '::',
      '[',
      ']',
      '/',
      ' ',
      '%',
      '-',
      ',',
      '"',
      '@',
      'é',
      '482-913-057',
      '\u200b',
      ' port ',
    ],
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join('')),
  );
  fc.assert(
    fc.property(text, (input) => {
      const parsed = parseAddress(input);
      if (!parsed.ok) {
        expect(english(parsed)).toMatch(/^[A-Z].*\.$/);
        return;
      }
      const { host, port, room } = parsed.value;
      expect(parseAddress(formatAddress(parsed.value)).value).toEqual({ host, port, room });
    }),
    { numRuns: 20_000 },
  );
});
