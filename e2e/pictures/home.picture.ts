import { test } from '../support/match';
import { takePicture } from './camera';

test('the home screen', async ({ openPlayer }) => {
  const ada = await openPlayer('Ada');
  await ada.textbox('Your name').blur();
  await takePicture(ada.page, 'home');
});
