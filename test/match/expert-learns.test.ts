import { expect } from 'vitest';
import { saveRecord } from '../../src/main/store/record/records';
import { openSettings } from '../../src/main/store/settings';
import { test } from '../support/harness';
import { ALL_CELLS, cellName } from '../support/peer-fleet';
import { resignedSeries } from '../support/resigned-series';

const BORDER = 'A1h J7h F1v B10v J1h';
/** Far fewer than a first meeting takes for that fleet, and far more than its 17 cells. */
const FEW_SHOTS = 33;

const countBy = (who: string, shooters: string[]) => shooters.filter((by) => by === who).length;

test('the expert soon sinks a fleet that is all over the profile’s records', async ({
  harness,
}) => {
  const directory = harness.folder();
  const { play } = resignedSeries();
  for (let game = 0; game < 8; game++) {
    saveRecord(directory, { ...play(BORDER), computer: 'expert' });
  }
  openSettings(directory).update({ level: 'expert', savedFleets: [BORDER] });

  const window = harness.window({ directory });
  window.press('play-computer');
  await window.shows({ remembered: { value: 8 } });
  window.press('use-saved-fleet');
  window.press('ready');
  window.fire(...ALL_CELLS.map(cellName));
  await window.skipTo({ state: 'Lose' });
  const shooters = window.screen.shots.map(({ by }) => by);
  expect(countBy('opponent', shooters)).toBeLessThan(FEW_SHOTS);
});

test('an expert bot learns its opponent’s fleet in a series, the same way for one seed', async ({
  harness,
}) => {
  async function series() {
    const flags = ['--games', 4, '--seed', 1, '--json'];
    const { bot, address } = await harness.hostingBot(['--level', 'expert', ...flags]);
    harness.bot(['--join', address, '--level', 'easy', '--fleet', BORDER, ...flags]);
    expect(await bot.exit).toMatchObject({ code: 0 });
    return bot.events('end').map(({ shots }) => shots);
  }
  const [games, again] = await Promise.all([series(), series()]);
  expect(again).toEqual(games);
  const shots = games.map((game) =>
    countBy(
      'me',
      game.map(([by]) => by),
    ),
  );
  expect(shots[0]).toBeGreaterThan(FEW_SHOTS);
  expect(shots[3]).toBeLessThan(FEW_SHOTS);
});
