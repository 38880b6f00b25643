import { test } from '../support/fake-app';
import { at } from '../views/screens/match';
import { played } from '../views/screens/melee';
import { takePicture } from './camera';

const NAMES = ['Ada', 'Grace', 'Alan', 'Barbara', 'Edsger', 'Donald'];

test('the middle of a melee', async ({ app }) => {
  const melee = played(6, 8);
  const players = melee.players.map((player, index) => ({ ...player, name: NAMES[index] ?? '' }));
  await app.show({ ...melee, players });
  await takePicture(app.page, 'melee', app.cell('Enemy waters', at('D1')));
});
