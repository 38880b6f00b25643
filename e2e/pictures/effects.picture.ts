import { execFileSync } from 'node:child_process';
import type { MatchView } from '../../src/machine/api/view';
import { test } from '../support/fake-app';
import { ended, firing, underFire } from '../views/screens/match';
import { advanceAnimations } from './camera';

const FOUR_SUNK = 'J1 J2 F1 F2 F3 H1 H2 H3 D1 D2 D3 D4';

const beforeLastShot = (match: MatchView): MatchView => ({
  ...match,
  shots: match.shots.slice(0, -1),
});

const STRIPS: Record<
  string,
  [board: number, stepMs: number, after: MatchView, before?: MatchView]
> = {
  miss: [1, 70, firing('D8')],
  hit: [1, 70, firing('D3 D4')],
  incoming: [0, 70, underFire('D3 F2')],
  sinking: [1, 190, firing('B1 B2 B3 B4 B5')],
  loss: [0, 190, underFire('F1 F2 F3')],
  'last-enemy': [1, 210, firing(FOUR_SUNK)],
  'last-own': [0, 210, underFire(FOUR_SUNK)],
  survivors: [1, 130, ended(firing('D3 D4')), firing('D3 D4')],
};

// Each makes a strip of an effect's frames in test-results/, with ImageMagick's `montage`.
// The docs show none, so run them with `npx playwright test -c e2e/pictures effects`.
for (const [name, [board, stepMs, after, before = beforeLastShot(after)]] of Object.entries(
  STRIPS,
)) {
  test(`frames of ${name}`, { tag: '@strips' }, async ({ app }, { outputDir, project }) => {
    const { page } = app;
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'no-preference' });
    await app.show(before);
    const clip = (await page.locator('.board-panel').nth(board).boundingBox()) ?? undefined;
    await app.stopClock();
    await app.show(after);
    await page.evaluate(advanceAnimations, 0);

    const frames = Array.from({ length: 15 }, (_, frame) => `${outputDir}/${String(frame)}.png`);
    for (const [frame, path] of frames.entries()) {
      await page.clock.runFor(frame === 0 ? 20 : stepMs);
      await page.evaluate(advanceAnimations, frame === 0 ? 20 : stepMs);
      await page.screenshot({ path, clip });
    }
    const strip = `${project.outputDir}/${name}.png`;
    execFileSync('montage', [...frames, '-tile', '5x', '-geometry', '400x+2+2', strip]);
  });
}
