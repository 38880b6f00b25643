import { expect, it } from 'vitest';
import { fc } from '../../../test/support/arbitraries';
import { keepUnchanged } from './keep-unchanged';

it('keeps each part that has not changed, at any depth', () => {
  const before = { fleet: [{ cell: 1 }], shots: [{ cell: 2 }] };
  const kept = keepUnchanged(before, { fleet: [{ cell: 1 }], shots: [{ cell: 2 }, { cell: 3 }] });
  expect(kept.fleet).toBe(before.fleet);
  expect(kept.shots[0]).toBe(before.shots[0]);
  expect(kept.shots).toEqual([{ cell: 2 }, { cell: 3 }]);
  expect(keepUnchanged(before, structuredClone(before))).toBe(before);
});

it('never changes what the later value says', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, undefined, 1),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(keepUnchanged(before, after)).toStrictEqual(after);
    }),
    { numRuns: 1000 },
  );
});
