import { expect, type Page } from '@playwright/test';
import { parseFleet } from '../../src/game/fleet';
import { RULES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { Bot, HOSTING } from '../support/bot';
import { PlayerPage } from '../support/player-page';

const FLEET = 'A1h C3v J6h E9v G1h';

/** A hosting bot whose fleet is known, and that is unlikely to win in 17 shots. */
export async function hostBot(command?: readonly string[]) {
  const bot = new Bot([...HOSTING, '--level', 'easy', '--fleet', FLEET], command);
  const { port, invite } = await bot.event('listening');
  return Object.assign(bot, { address: `127.0.0.1:${port}`, invite });
}

/** Wins from Setup, and opens the review, which needs the worker thread. */
export async function beat(bot: Bot, page: Page) {
  const player = new PlayerPage({ page });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.button('Ready').click();
  for (const cell of parseFleet(RULES.classic, FLEET).value.flatMap(cellsOf)) {
    await player.reaches('Attacking');
    await player.click(cell);
    await expect(player.cell('Enemy waters', cell)).toHaveAccessibleName(/hit|sunk/);
  }
  await player.reaches('Win');
  expect(await bot.event('end')).toMatchObject({ result: 'lose', verdict: 'verified' });
  await player.button('Review').click();
  await expect(page.getByRole('slider')).toBeVisible();
}
