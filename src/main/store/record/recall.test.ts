import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { english } from '../../../../test/support/english';
import { ROWS, cells, fleet, layout, valueOf } from '../../../../test/support/notation';
import { altered, writeRecordFile } from '../../../../test/support/records';
import { fleetsIn, resignedSeries } from '../../../../test/support/resigned-series';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { GAMES_REMEMBERED } from '../../../game/computer/memory';
import { RULES } from '../../../game/rules';
import { forgetRecords } from './forgotten';
import { historySteps } from './list';
import { recallSeries, recallSteps } from './recall';
import { deleteRecord, recordId, recordPath, saveRecord } from './records';

const COLUMNS = 'A1v A2v A3v A4v A5v';
const BORDER = 'A1h J7h F1v B10v J1h';
const RUSSIAN = 'B1h D1h D5h F1h F4h F7h H2h H4h H6h H8h';
const NOW = Date.UTC(2031, 0, 1);
const NEW_MATCH = { rules: RULES.classic, series: 'f'.repeat(64), number: 1 };

const { play } = resignedSeries();
const [rows, columns, border] = [play(ROWS, 'J10 B7'), play(COLUMNS), play(BORDER)];

function profileWith(...records) {
  const directory = temporaryFolder();
  for (const record of records) valueOf(saveRecord(directory, record));
  return directory;
}
const vsExpert = (record, change = {}) => ({ ...record, computer: 'expert', ...change });
const lastStep = (directory, match = NEW_MATCH) => [...recallSteps(directory, match, NOW)].at(-1);
const recalled = (directory, match?) => fleetsIn(valueOf(lastStep(directory, match)));

function withHost(record, side) {
  const { transcript } = record;
  return { ...record, transcript: { ...transcript, host: { ...transcript.host, ...side } } };
}

describe('the expert recalls', () => {
  test('the player’s own fleets and shots, oldest first', () => {
    expect(valueOf(lastStep(profileWith(vsExpert(columns), vsExpert(rows))))).toEqual([
      { fleet: fleet(ROWS), shots: cells('J10 B7') },
      { fleet: fleet(COLUMNS), shots: [] },
    ]);
  });

  const { reveal } = columns.transcript.host;
  const moved = reveal.ships.map((ship, index) => ({ ...ship, ...layout(BORDER)[index] }));
  test.for([
    ['against a person', columns],
    ['against another level', vsExpert(columns, { computer: 'hard' })],
    ['of two players', vsExpert(columns, { twoPlayers: true })],
    ['with no reveal', vsExpert(withHost(columns, { reveal: undefined }))],
    ['with a false reveal', vsExpert(withHost(columns, { reveal: { ...reveal, ships: moved } }))],
  ])('no match %s', ([, record]) => {
    expect(recalled(profileWith(vsExpert(rows), record))).toEqual([ROWS]);
  });

  test('only fleets with the ships that are in play', () => {
    const russian = resignedSeries({ seed: 1, rules: 'russian' }).play(RUSSIAN);
    const directory = profileWith(vsExpert(rows), vsExpert(russian));
    expect(recalled(directory, { ...NEW_MATCH, rules: RULES.salvo })).toEqual([ROWS]);
    expect(recalled(directory, { ...NEW_MATCH, rules: RULES.russian })).toEqual([RUSSIAN]);
  });

  test('nothing of the match in progress, even if a record of it exists', () => {
    const directory = profileWith(...[rows, columns, border].map((record) => vsExpert(record)));
    expect(recalled(directory, columns.transcript)).toEqual([ROWS]);
  });

  test('no record that is deleted or damaged, and a copied one once', () => {
    const directory = profileWith(...[rows, columns, border].map((record) => vsExpert(record)));
    expect(recalled(directory)).toEqual([ROWS, COLUMNS, BORDER]);
    deleteRecord(directory, recordId(rows));
    writeRecordFile(directory, recordId(columns), '{');
    copyFileSync(recordPath(directory, recordId(border)), recordPath(directory, 'copy.json'));
    expect(recalled(directory)).toEqual([BORDER]);
  });

  test('only the latest games, which those from before a clock was set back are not', () => {
    const { play } = resignedSeries({ seed: 2 });
    const ahead = Array.from({ length: GAMES_REMEMBERED }, (_, game) =>
      vsExpert(play(game === 0 ? BORDER : COLUMNS), { endedAt: NOW + 1000 + game }),
    );
    expect(recalled(profileWith(...ahead, vsExpert(rows)))).toEqual([
      ...Array(GAMES_REMEMBERED - 1).fill(COLUMNS),
      ROWS,
    ]);
  });
});

describe('forgetting', () => {
  test('covers the games so far and no later one, whatever their dates, and keeps History', () => {
    const directory = profileWith(vsExpert(rows), vsExpert(columns, { endedAt: NOW + 1000 }));
    valueOf(forgetRecords(directory));
    copyFileSync(recordPath(directory, recordId(rows)), recordPath(directory, 'copy.json'));
    saveRecord(directory, vsExpert(border, { endedAt: 0 }));
    expect(recalled(directory)).toEqual([BORDER]);
    expect(valueOf([...historySteps(directory)].at(-1)).records).toHaveLength(4);
  });

  test('works before any game', () => {
    expect(forgetRecords(temporaryFolder()).ok).toBe(true);
  });

  test('is read from a file of version 1', () => {
    const directory = temporaryFolder();
    const text = altered((json) => (json.computer = 'expert'));
    writeRecordFile(directory, 'classic.json', text);
    expect(recalled(directory)).toHaveLength(1);
    cpSync('test/fixtures/forgotten-1', directory, { recursive: true });
    expect(recalled(directory)).toEqual([]);
  });

  test.for(['{', '{"format":"battleship-forgotten","version":2,"records":[]}'])(
    'is not undone by the file %s, which is kept aside at the next',
    (text) => {
      const directory = profileWith(vsExpert(rows));
      const file = join(directory, 'forgotten.json');
      writeFileSync(file, text);
      expect(english(lastStep(directory))).toContain('memory cannot be read');
      valueOf(forgetRecords(directory));
      expect(recalled(directory)).toEqual([]);
      expect(readFileSync(`${file}.unread-1`, 'utf8')).toBe(text);
    },
  );

  test('says why the disk refuses it', () => {
    const directory = temporaryFolder();
    writeFileSync(join(directory, 'records'), '');
    expect(english(forgetRecords(directory))).toBe(
      'The expert could not be made to forget: a file is in the way.',
    );
  });
});

test('a resumed bot recalls its opponent’s earlier fleets of that series alone', () => {
  const stranger = resignedSeries({ seed: 3 }).play(BORDER);
  const ofGuest = [stranger, rows, columns, border].map((record) => ({ ...record, seat: 'guest' }));
  const games = recallSeries(profileWith(...ofGuest), border.transcript, 'guest');
  expect(fleetsIn(games)).toEqual([ROWS, COLUMNS]);
});
