import { expect, test } from 'vitest';
import { cell } from '../../../test/support/notation';
import { newBattle } from '../../game/melee/battle';
import { pickDigest } from '../../game/melee/volley';
import { meleeId, messageId } from './melee-ids';

test('the test vectors of melee.proto', () => {
  const player = (byte, name, computer?) => ({
    key: byte.repeat(32),
    entry: 1,
    total: 0,
    name,
    computer,
  });
  const players = [player('11', 'Ada'), player('22', 'Bosun Bo'), player('33', 'Cy', 'hard')];
  const melee = meleeId({ number: 1, players });
  expect(melee).toBe('0e6f76d921d048e287f571a444c05838dba2494a3b17afae7f8a1ad08419306b');

  const salt = '000102030405060708090a0b0c0d0e0f';
  expect(pickDigest(newBattle(melee, 3), { player: 2, cell: cell('B7') }, salt)).toBe(
    '13778c5da74a92381653c9c9e23624b4e97af7f92ff85f46361493998f0a0d65',
  );

  const vote = { melee, author: 0, round: 1, players: [0, 1, 2], seen: [] };
  expect(messageId({ ...vote, body: { type: 'vote', out: [1, 2] } })).toBe(
    'eff11ec33c1ee655d888dff6c2591e2be12945b2efab3d4e62f1d359dfbbcbc9',
  );
});
