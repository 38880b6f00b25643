// DNS packets written byte by byte, sharing no code with the app or its libraries.
const SERVICE = '_battleship._tcp.local';
const [A, PTR, TXT, SRV] = [1, 12, 16, 33];

const words = (...values: number[]) => Buffer.from(values.flatMap((n) => [n >> 8, n & 255]));
const strings = (items: string[]) =>
  Buffer.concat(items.flatMap((item) => [Buffer.of(Buffer.byteLength(item)), Buffer.from(item)]));
const name = (dotted: string) => strings([...dotted.split('.'), '']);
const record = (owner: string, type: number, data: Buffer) =>
  Buffer.concat([name(owner), words(type, 1, 0x7fff, 0xffff, data.length), data]);

/** The start of a record that points to a game with a TTL of 0, as Latin-1 text. */
export const GOODBYE = Buffer.concat([name(SERVICE), words(PTR, 1, 0, 0)]).toString('latin1');

/** An announcement that claims to last for 68 years. */
export function announcement(id: string, address: string, fields = {}, port = 9) {
  const instance = `${id}.${SERVICE}`;
  const text = {
    txtvers: 1,
    kind: 'duel',
    proto: 1,
    name: id,
    rules: 'classic',
    fp: 'ab'.repeat(32),
    ...fields,
  };
  return Buffer.concat([
    words(0, 0x8400, 0, 4, 0, 0),
    record(SERVICE, PTR, name(instance)),
    record(instance, SRV, Buffer.concat([words(0, 0, port), name('other.local')])),
    record(instance, TXT, strings(Object.entries(text).map((pair) => pair.join('=')))),
    record('other.local', A, Buffer.from(address.split('.').map(Number))),
  ]);
}

export function questions(count: number) {
  const question = Buffer.concat([name(SERVICE), words(PTR, 1)]);
  return Buffer.concat([words(0, 0, count, 0, 0, 0), ...Array(count).fill(question)]);
}
