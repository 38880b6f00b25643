import { OLD_HAND, expect, test } from '../support/fake-app';
import { chatOf, midBattle } from '../views/screens/match';
import { takePicture } from './camera';

test('a battle in Arabic', async ({ app }) => {
  const opponent = { name: 'ليلى', computer: false, ready: true };
  const match = midBattle({ opponent, chat: chatOf() });
  await app.show(match, { preferences: { ...OLD_HAND, language: 'ar' } });
  await expect(app.page.locator('html')).toHaveAttribute('dir', 'rtl');
  await takePicture(app.page, 'arabic');
});
