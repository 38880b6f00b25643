import { expect } from 'vitest';
import { STRATEGIES } from '../../src/game/computer/strategy';
import { seededRandom } from '../../src/game/random';
import { restoreJournal } from '../../src/machine/app/saved-games';
import { raceAsComputer } from '../../src/machine/race/bot';
import { simulatedRace } from './race';

/** Four racers drop and crash at random, and have to end the round as the referee does. */
export function expectCrashingRacersToAgree(seed: number) {
  const { clock, join, racers } = simulatedRace(['A', 'B', 'C', 'D'], 83);
  const random = seededRandom(seed);
  const options = (index) => ({
    strategy: STRATEGIES.normal,
    seed: `${seed}/${index}`,
    delayMs: 0,
    players: 4,
  });
  const stops = racers.map((racer, index) => raceAsComputer(racer, clock, options(index)));
  const endings = new Map();
  const watch = (racer, index) =>
    racer.subscribe(() => {
      const { ending, shots, racers: all, round } = racer.view() ?? {};
      if (ending?.verdict !== 'unverified' && ending && round === 1 && !endings.has(index)) {
        endings.set(index, {
          ...ending,
          agrees: all.find(({ me }) => me).shots === shots.length,
        });
      }
    });
  racers.forEach(watch);
  clock.run(3200);

  while (endings.size < 4) {
    const index = Math.floor(random() * 4);
    const racer = racers[index];
    racer.cut();
    clock.run(random() * 1500);
    if (random() < 0.5) racer.restore();
    else {
      stops[index]();
      racer.close();
      racers[index] = join('', restoreJournal(racer.entries));
      racers[index].entries.unshift(...racer.entries);
      stops[index] = raceAsComputer(racers[index], clock, options(index));
      watch(racers[index], index);
      racers[index].move({ type: 'say', text: 'Back' });
    }
    clock.run(random() * 1500);
  }
  const all = [...endings.values()];
  expect(all.filter(({ result }) => result === 'win')).toHaveLength(1);
  expect(new Set(all.map((e) => `${e.winner} ${e.verdict} ${e.agrees}`))).toEqual(
    new Set([`${all[0].winner} verified true`]),
  );
}
