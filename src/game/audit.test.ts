import { describe, expect, test } from 'vitest';
import { anyCell, anyFleet, anyShotOrder, fc } from '../../test/support/arbitraries';
import { english } from '../../test/support/english';
import { ROWS, cell, cells, fleet, layout } from '../../test/support/notation';
import { TERMS, seal } from '../../test/support/sealed';
import { audit } from './audit';
import { CELLS } from './cell';
import { describeCheat } from './cheat';
import { cellDigest } from './commitment';
import { cellsOf } from './ship';

const honest = seal(layout(ROWS));
const { reveal } = honest;

/** True answers to the shots, with the last one changed. */
const lying = (shots: string, lie: object, sealed = honest) => {
  const answers = sealed.answers(cells(shots));
  return answers.with(-1, { ...answers.at(-1), ...lie });
};
const at = (number: number, name: string) => ({ number, cell: cell(name) });
const destroyer = { index: 4, ...reveal.ships[4] };

test('an honest player passes, whatever the rules, the fleet and the shots', () => {
  fc.assert(
    fc.property(anyFleet, anyShotOrder, fc.nat(100), ({ rules, fleet }, order, count) => {
      const sealed = seal(fleet, 'host', { ...TERMS, rules });
      expect(audit(sealed, sealed.answers(order.slice(0, count)), sealed.reveal)).toBeUndefined();
    }),
  );
});

test('any one changed answer is caught, and named', () => {
  fc.assert(
    fc.property(anyFleet, anyShotOrder, anyCell, fc.boolean(), (game, order, index, flip) => {
      const sealed = seal(game.fleet, 'host', { ...TERMS, rules: game.rules });
      const answers = sealed.answers(order);
      const truth = answers[index];
      const result = truth.result === 'miss' || (truth.result === 'sunk' && flip) ? 'hit' : 'miss';
      const cheat = audit(sealed, answers.with(index, { ...truth, result }), sealed.reveal);
      expect(cheat?.shot).toEqual({ number: index + 1, cell: truth.cell });
    }),
  );
});

describe('without any reveal', () => {
  test.each([
    ['false-miss', 'J1 A1', { result: 'miss' }],
    ['false-hit', 'A1 J1', { result: 'hit' }],
    ['bad-proof', 'A1 J1', { salt: '0'.repeat(32) }],
    ['moved-ship', 'E1 E2', { ship: { ...destroyer, orientation: 'v' } }],
    ['moved-ship', 'E1 E2', { ship: { ...destroyer, index: 3 } }],
    ['false-sinking', 'J1 E1', { result: 'sunk', ship: destroyer }],
    ['false-sinking', 'E1 E2 A1', { result: 'sunk', ship: destroyer }],
  ])('%s is caught on the last of %s', (kind, shots, lie) => {
    const names = shots.split(' ');
    const shot = at(names.length, names.at(-1));
    expect(audit(honest, lying(shots, lie), undefined)).toEqual({ kind, shot });
  });

  test('commitments mirrored from the other seat do not open', () => {
    const mirrored = { ...seal(layout(ROWS), 'host'), context: honest.context };
    expect(audit(mirrored, mirrored.answers([0]), undefined)?.kind).toBe('bad-proof');
  });

  test('an empty board is caught on the 84th miss', () => {
    const empty = seal([]);
    expect(audit(empty, empty.answers(CELLS), undefined)).toEqual({
      kind: 'too-many-misses',
      shot: at(84, 'I4'),
    });
  });

  test('a fleet that never sinks is caught on the 13th hit', () => {
    const answers = honest.answers(fleet(ROWS).flatMap(cellsOf));
    const neverSunk = answers.map((answer) => ({ ...answer, result: 'hit' as const }));
    expect(audit(honest, neverSunk, undefined)).toMatchObject({
      kind: 'too-many-hits',
      shot: { number: 13 },
    });
    expect(audit(honest, neverSunk, reveal)).toEqual({
      kind: 'withheld-sinking',
      shot: at(5, 'A5'),
    });
  });

  test('a sunk ship that overlaps another is caught as it sinks', () => {
    const sealed = seal(layout('A1h B1h C1h D1h D3h'));
    const ship = { index: 4, ...sealed.reveal.ships[4] };
    const answers = lying('D1 D2 D3 D4', { result: 'sunk', ship }, sealed);
    expect(audit(sealed, answers, undefined)).toEqual({ kind: 'illegal-fleet', shot: at(4, 'D4') });
  });
});

describe('the reveal', () => {
  test('shows a withheld sinking, which could not be seen before it', () => {
    const answers = lying('E1 J1 E2', { result: 'hit' });
    expect(audit(honest, answers, undefined)).toBeUndefined();
    expect(english(describeCheat(audit(honest, answers, reveal)))).toBe(
      'Shot 3, at E2, sank a ship, but the sinking was not announced.',
    );
  });

  test.each(['A1h B1h C1h D1h', 'A1h B1h C1h D1h D3h', 'A7h B5h C1h D1h E1h'])(
    'shows that %s is no fleet',
    (text) => {
      const sealed = seal(layout(text));
      expect(audit(sealed, [], sealed.reveal)).toEqual({ kind: 'illegal-fleet' });
    },
  );

  test('must be of the committed ships', () => {
    expect(audit(honest, [], seal(layout('A2h B1h C1h D1h E1h')).reveal)?.kind).toBe('moved-ship');
  });

  test('shows a ship cell that was committed as water', () => {
    const water = cellDigest(honest.context, 0, false, reveal.cellSalts[0]);
    const commitment = { ...honest.commitment, cells: honest.commitment.cells.with(0, water) };
    expect(audit({ ...honest, commitment }, [], reveal)).toEqual({ kind: 'hidden-change' });
  });
});
