import { expect, test } from '../support/match';
import { hostRace, hunt } from '../support/race';
import { takePicture } from './camera';

const RIVALS = { Grace: 'expert', Alan: 'normal', Barbara: 'hard', Edsger: 'easy' };

test('the middle of a race', async ({ openPlayer, openBot }) => {
  const ada = await openPlayer('Ada');
  const address = await hostRace(ada);
  for (const [name, level] of Object.entries(RIVALS)) {
    openBot(['--join', address, '--name', name, '--level', level, '--delay', '1500']);
  }

  await expect(ada.prompt).toContainText('5 racers');
  await ada.button('Start').click();
  await hunt(ada, 14);
  await ada.say('@Grace: any luck?');
  await ada.textbox('Message').blur();
  await expect(ada.prompt).toContainText('Fire at will');
  await takePicture(ada.page, 'race');
});
