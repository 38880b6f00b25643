import { expect, it } from 'vitest';
import { EMPTY_OUTBOX, outboxAfter, type OutboxEvent } from './outbox';

const typed = (text: string): OutboxEvent => ({ type: 'typed', text });
const sent = (text: string): OutboxEvent => ({ type: 'sent', text });
const logged = (text: string): OutboxEvent => ({ type: 'logged', text });
const whispered = (text: string): OutboxEvent => ({ type: 'logged', text, whispered: true });
const noticed: OutboxEvent = { type: 'noticed' };

it.each([
  ['is cleared by sending', [typed('hi'), sent('hi')], ''],
  ['comes back when refused', [sent('hi'), noticed], 'hi'],
  ['comes back once', [sent('hi'), noticed, noticed], 'hi'],
  ['comes back before what was typed since', [sent('hi'), typed('you'), noticed], 'hi you'],
  ['gets back only what was not logged', [sent('a'), sent('b'), logged('a'), noticed], 'b'],
  ['tells a repeated line from the first', [sent('a'), sent('a'), logged('a'), noticed], 'a'],
  ['ignores a later notice', [sent('hi'), logged('hi'), typed('so'), noticed], 'so'],
  ['goes again if the notice was about something else', [sent('hi'), noticed, logged('hi')], ''],
  ['survives the logging of the same words', [sent('hi'), typed('hi'), logged('hi')], 'hi'],
  ['is settled by a private line', [sent('@Al: hi'), whispered('hi'), noticed], ''],
  ['keeps its @ when refused', [sent('@Al: hi'), logged('hi'), noticed], '@Al: hi'],
])('the draft %s', (_, events, draft) => {
  expect(events.reduce(outboxAfter, EMPTY_OUTBOX).draft).toBe(draft);
});
