import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, type Page } from '@playwright/test';
import { parseFleet } from '../../src/game/fleet';
import { RULES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { PlayerPage } from '../support/player-page';
import { CLI, endProcess } from '../support/shells';

const FLEET = 'A1h C3v J6h E9v G1h';

/** A hosting bot whose fleet is known, and that is unlikely to win in 17 shots. */
export async function hostBot([program, ...args] = [process.execPath, CLI]) {
  const flags = 'bot --host --bind 127.0.0.1 --port 0 --level easy --json --fleet'.split(' ');
  const child = spawn(program, [...args, ...flags, FLEET], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const events = [];
  createInterface(child.stdout).on('line', (line) => events.push(JSON.parse(line)));
  async function event(name: string) {
    await expect.poll(() => events.map((one) => one.event), { timeout: 30_000 }).toContain(name);
    return events.find((one) => one.event === name);
  }
  const { port, invite } = await event('listening');
  const stop = () => endProcess(child, 'SIGKILL');
  return { address: `127.0.0.1:${port}`, invite, events, event, stop };
}

/** Wins from Setup, and opens the review, which needs the worker thread. */
export async function beat(bot, page: Page) {
  const player = new PlayerPage({ page });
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
