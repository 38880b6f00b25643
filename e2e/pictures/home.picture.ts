import { test } from '../support/match';
import { takePicture } from './camera';

test('the home screen', async ({ openCaptain }) => {
  const ada = await openCaptain('Ada');
  await ada.textbox('Your name').blur();
  await takePicture(ada.page, 'home');
});
