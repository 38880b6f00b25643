import { expect, test } from 'vitest';
import { simulatedRace } from '../../../test/simulation/race';
import { fireAt } from '../../../test/support/race';
import { restore } from '../session/game-mode';
import { raceMode } from './mode';

/** Ada is about to win, Bo misses twice, and Cy never fires. */
function racing() {
  const race = simulatedRace(['Ada', 'Bo', 'Cy']);
  const [ada, bo] = race.racers;
  race.start();
  fireAt(ada, race.waters(1).ships);
  fireAt(bo, race.waters(1).water.slice(0, 2));
  return race;
}

test('each racer who fired keeps the round, with how far the others got', () => {
  const { clock, racers } = racing();
  const [ada, bo, cy] = racers;
  clock.run(10_000);
  expect(bo.records).toEqual([]);
  clock.run(20_000);
  expect(ada.records.at(-1)).toMatchObject({ name: 'Ada', round: { finish: { winner: 'me' } } });
  expect(bo.records).toMatchObject([
    {
      round: { answers: { length: 2 }, finish: { winner: 'rival' } },
      rivals: [
        { name: 'Ada', shots: 17, hits: 17, sunk: 5 },
        { name: 'Cy', shots: 0 },
      ],
    },
  ]);
  expect([cy.records, cy.view().recorded]).toEqual([[], false]);
});

test('a round that the referee abandons is not kept', () => {
  const { clock, racers, referee } = racing();
  clock.run(5000);
  void referee.close();
  clock.run(2000);
  expect([racers[0].view().ending.reason, racers[0].records]).toEqual(['left', []]);
});

test('a record that the disk refuses is told of, and saved later, even in the next round', () => {
  const { clock, racers, start } = racing();
  const [, bo] = racers;
  bo.refuseRecords();
  clock.run(30_000);
  start();
  expect(bo.storageError).toMatchObject({ code: 'disk.full' });
  bo.refuseRecords(false);
  clock.run(1000);
  expect(bo.storageError).toBeUndefined();
  expect(bo.records).toMatchObject([{ round: { number: 1 } }]);
});

test('resuming after a round can review it, but does not bring a deleted record back', () => {
  const { clock, racers, join } = racing();
  const [, bo] = racers;
  clock.run(30_000);
  bo.close();
  const back = join('Bo', restore(raceMode, bo.seating, bo.entries));
  expect([back.view().recorded, back.records]).toEqual([true, []]);
});
