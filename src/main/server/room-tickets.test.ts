import { expect, test } from 'vitest';
import { createIdentity } from '../net/tls/certificate';
import { RoomTickets } from './room-tickets';

const CODE = '482-913-057';
const identity = await createIdentity();
const tickets = new RoomTickets(identity);
const ticket = tickets.issue(CODE);

test('a ticket opens its own room, wherever the key is the same', async () => {
  expect(new RoomTickets(identity).verify(ticket, CODE)).toBe(true);
  expect(tickets.verify(ticket, '482-913-058')).toBe(false);
  expect(new RoomTickets(await createIdentity()).verify(ticket, CODE)).toBe(false);
});

test('two hosts who draw the same code have different tickets', () => {
  expect(tickets.issue(CODE)).not.toBe(ticket);
});

test('a ticket that is changed anywhere, cut or lengthened opens nothing', () => {
  const bytes = Buffer.from(ticket, 'hex');
  const spoiled = [...bytes].flatMap((byte, at) => [
    Buffer.from(bytes.with(at, byte ^ 1)).toString('hex'),
    ticket.slice(0, 2 * at),
  ]);
  expect([...spoiled, `${ticket}00`].filter((each) => tickets.verify(each, CODE))).toEqual([]);
});
