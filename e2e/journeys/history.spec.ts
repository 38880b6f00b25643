import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_RECORD_BYTES } from '../../src/game/review/record-size';
import { packagePath } from '../../src/main/system/package-root';
import { PlayerPage } from '../support/player-page';
import { BOTH_SHELLS, expect, test } from '../support/match';
import type { AppWindow } from '../support/windows';

const RECORD = readFileSync(packagePath('test', 'fixtures', 'record-1', 'classic.json'), 'utf8');

/** Answers the shell's question of where a file goes. */
async function saveDownloadsIn(folder: string, { electron, page }: AppWindow): Promise<void> {
  if (!electron) {
    let count = 0;
    page.on('download', (file) => void file.saveAs(join(folder, `${++count}.json`)));
    return;
  }
  await electron.evaluate(({ session }, folder) => {
    let count = 0;
    session.defaultSession.on('will-download', (event, item) => {
      if (!event.defaultPrevented) item.setSavePath(`${folder}/${++count}.json`);
    });
  }, folder);
}

test(
  'a record is listed, exported, deleted and opened',
  BOTH_SHELLS,
  async ({ openWindow, temporaryFolder }) => {
    const [profile, saved] = [temporaryFolder(), temporaryFolder()];
    const records = join(profile, 'records');
    mkdirSync(records);
    writeFileSync(join(records, 'good.json'), RECORD);
    writeFileSync(join(records, 'cut.json'), RECORD.slice(0, 500));
    const player = new PlayerPage(await openWindow({ profile }));
    const { page } = player;
    const game = page.getByRole('row', { name: /Classic Victory Fair play/ });
    const unread = page.getByRole('region', { name: '1 file could not be read' });
    const exported = join(saved, '1.json');

    await test.step('a bad file hides no other', async () => {
      await page.getByRole('button', { name: 'History' }).click();
      await expect(game).toBeVisible();
      await expect(page.getByRole('region', { name: 'Totals' })).toContainText('Wins1Losses0');
      await expect(unread).toContainText('cut.json');
      await unread.getByRole('button', { name: 'Delete' }).click();
      await player.button('Yes, delete').click();
      await expect(unread).toBeHidden();
    });

    await test.step('an export is saved, and not again after a reload', async () => {
      await saveDownloadsIn(saved, player.window);
      await player.button('Export').click();
      await expect.poll(() => existsSync(exported) && readFileSync(exported, 'utf8')).toBe(RECORD);
      await page.reload();
      await player.button('Review').click();
      await expect(page.getByRole('region', { name: 'Luck' })).toContainText(/\d\.\d/);
      await player.button('Back').click();
      expect(readdirSync(saved)).toEqual(['1.json']);
    });

    await test.step('deleting asks first', async () => {
      await player.button('Delete').click();
      await player.button('Keep it').click();
      await expect(game).toBeVisible();
      await player.button('Delete').click();
      await player.button('Yes, delete').click();
      await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
      expect(existsSync(join(records, 'good.json'))).toBe(false);
    });

    await test.step('a file from elsewhere is reviewed, unless it is too large', async () => {
      const input = page.locator('input[type=file]');
      const buffer = Buffer.alloc(3 * MAX_RECORD_BYTES, ' ');
      await input.setInputFiles({ name: 'huge.json', mimeType: 'application/json', buffer });
      await expect(player.alert).toContainText(/huge.json.* large/);
      await input.setInputFiles(exported);
      await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Fair play');
    });

    await player.button('Back').click();
    await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
    await player.button('Back').click();
    await expect(player.button('Play the computer')).toBeVisible();
  },
);
