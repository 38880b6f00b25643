import { expect, test } from 'vitest';
import { ROWS, cells, fleet } from '../../../test/support/notation';
import { fleetsIn, resignedSeries } from '../../../test/support/resigned-series';
import { GAMES_REMEMBERED } from '../../game/computer/memory';
import { STRATEGIES } from '../../game/computer/strategy';
import { seriesStrategy } from './series-strategy';

const COLUMNS = 'A1v A2v A3v A4v A5v';

/** `hidWith` has what the bot knew each time that it hid its fleet. */
function againstLearner(earlier = []) {
  const hidWith = [];
  const learner = (past) => ({
    ...STRATEGIES.easy,
    hide: (rules, random) => (hidWith.push(past), STRATEGIES.easy.hide(rules, random)),
  });
  const series = resignedSeries({}, (session) => ({
    strategy: seriesStrategy(session, learner, earlier),
  }));
  return { ...series, hidWith };
}

test('a bot begins each match knowing what its opponent showed in those before, once each', () => {
  const { play, begin, hidWith } = againstLearner();
  play(ROWS, 'J10 B7');
  play(COLUMNS);
  begin(ROWS);
  const first = { fleet: fleet(ROWS), shots: cells('J10 B7') };
  expect(hidWith).toEqual([[], [first], [first, { fleet: fleet(COLUMNS), shots: [] }]]);
});

test('the oldest of its earlier matches makes way for the latest', () => {
  const { play, begin, hidWith } = againstLearner(
    Array(GAMES_REMEMBERED).fill({ fleet: fleet(ROWS), shots: [] }),
  );
  play(COLUMNS);
  begin(ROWS);
  expect(fleetsIn(hidWith[1])).toEqual([...Array(GAMES_REMEMBERED - 1).fill(ROWS), COLUMNS]);
});
