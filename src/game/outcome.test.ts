import { expect, test } from 'vitest';
import { ROWS, fleet, layout } from '../../test/support/notation';
import { TERMS, seal } from '../../test/support/sealed';
import { outcomeOf } from './outcome';
import { RULES } from './rules';
import { cellsOf } from './ship';
import type { Transcript } from './transcript';
import { SEATS, type Seat } from './turn';

const terms = { ...TERMS, rules: RULES.streak };

/** Words say what each seat did: it is committed and revealed unless they say otherwise. */
function transcript(host: string, guest: string): Transcript {
  const side = (seat: Seat, words: string) => {
    const sealed = seal(
      layout(words.includes('cheated') ? 'A1h A1h C1h D1h E1h' : ROWS),
      seat,
      terms,
    );
    const ready = !words.includes('unready');
    return {
      commitment: ready ? sealed.commitment : undefined,
      reveal: ready && !words.includes('silent') ? sealed.reveal : undefined,
      resigned: words.includes('resigned'),
      claimed: words.includes('claimed'),
      absent: words.includes('absent'),
    };
  };
  const answers = seal(layout(ROWS), 'guest', terms).answers(fleet(ROWS).flatMap(cellsOf));
  const exchanges = guest.includes('sunk') ? answers.map((answer) => ({ by: 'host', answer })) : [];
  return { ...terms, host: side('host', host), guest: side('guest', guest), exchanges };
}

// A star marks a result that is scored.
test.each([
  ['', 'sunk', 'sunk', 'verified', 'win* lose*'],
  ['', 'sunk silent', 'sunk', 'unverified', 'win* lose*'],
  ['silent', 'sunk', 'sunk', 'unverified', 'win lose'],
  ['cheated', 'sunk', 'cheated', 'cheated', 'lose* win*'],
  ['resigned', 'sunk', 'sunk', 'verified', 'win* lose*'],
  ['', 'sunk claimed', 'sunk', 'verified', 'win* lose*'],
  ['resigned', '', 'resigned', 'verified', 'lose* win*'],
  ['resigned', 'claimed', 'resigned', 'verified', 'lose* win*'],
  ['resigned', 'resigned', 'resigned', 'verified', 'none none'],
  ['resigned', 'unready', 'resigned', 'unverified', 'none none'],
  ['claimed', '', 'left', 'verified', 'win* lose'],
  ['claimed', 'silent', 'left', 'unverified', 'win* lose'],
  ['claimed', 'claimed', 'left', 'verified', 'none none'],
  ['claimed absent', '', 'left', 'verified', 'none none'],
  ['claimed absent', 'claimed', 'left', 'verified', 'lose win*'],
  ['claimed absent', 'claimed absent', 'left', 'verified', 'none none'],
  ['claimed absent', 'resigned', 'resigned', 'verified', 'win* lose*'],
  ['claimed', 'unready', 'left', 'unverified', 'none none'],
  ['cheated', 'cheated', 'cheated', 'cheated', 'none none'],
])('host %j and guest %j: %s, %s, %s', (host, guest, reason, verdict, results) => {
  const outcomes = SEATS.map((seat) => outcomeOf(transcript(host, guest), seat));
  expect(outcomes).toMatchObject([
    { reason, verdict },
    { reason, verdict },
  ]);
  expect(outcomes.map((o) => o.result + (o.counts ? '*' : '')).join(' ')).toBe(results);
});

test('a match that nothing has ended has no outcome', () => {
  expect(outcomeOf(transcript('silent', 'silent'), 'host')).toBeUndefined();
});
