import { expect, test } from 'vitest';
import { simulatedMatch } from '../../../../test/simulation/match';
import { repairJournal } from './repair';
import { JOURNAL_HEADER, formatEntry, parseJournal } from './format';

const MOVES = [
  { type: 'ready' },
  { type: 'say', text: 'A trap: },"sent":[' },
  { type: 'fire', cell: 0 },
  { type: 'resign' },
  { type: 'rematch' },
  { type: 'leave' },
];

/** The host's journal, up to and with its move of this type. */
function journalTo(type: string) {
  const { host, guest, clock } = simulatedMatch();
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  guest.player.move({ type: 'ready' });
  for (const move of MOVES) {
    clock.run(100);
    host.player.move(move);
  }
  const last = host.disk.entries.findIndex((entry) => entry.act?.type === type);
  let [text, check] = [JOURNAL_HEADER, ''];
  for (const entry of host.disk.entries.slice(0, last + 1)) {
    const formatted = formatEntry(check, entry);
    [text, check] = [text + formatted.line, formatted.checksum];
  }
  return text;
}

const repaired = (text: string) => repairJournal(parseJournal(text).value);

test.each(MOVES)('a $type that is cut after its act is completed exactly', ({ type }) => {
  const text = journalTo(type);
  expect(repaired(text.slice(0, -20))).toMatchObject({ torn: false, validText: text });
});

test.each([
  ['is cut inside its act', (text) => text.slice(0, text.lastIndexOf('"salts"') + 100)],
  [
    'has a changed salt',
    (text) => text.replace(/(?<="salts":\[")./, (c) => (c === '0' ? '1' : '0')),
  ],
])('a Ready that %s stays torn', (_, change) => {
  const text = change(journalTo('ready'));
  expect(repaired(text)).toEqual({ ...parseJournal(text).value, torn: true });
});
