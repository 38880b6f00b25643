import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../../../test/support/eventually';
import { writeRecordFile } from '../../../test/support/records';
import { temporaryFolder } from '../../../test/support/temporary-folder';
import { fail } from '../../game/result';
import { RULES } from '../../game/rules';
import { AnalysisClient } from './client';

const EMPTY_BOARD = { rules: RULES.classic, shots: [] };
const DIED = fail('notice.analysis-stopped');

function openAnalysis(script?: string) {
  const directory = temporaryFolder();
  const analysis = new AnalysisClient(directory, script);
  onTestFinished(() => analysis.close());
  const ask = (name, input?) => new Promise((resolve) => analysis.run(name, input, resolve));
  return { analysis, directory, ask };
}

const threads = () => process.report.getReport().workers.length;

test('the thread starts with the first job, ends when idle, and starts again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { ask } = openAnalysis();
  expect(threads()).toBe(0);
  expect(await ask('odds', EMPTY_BOARD)).toMatchObject({ value: { layouts: 30_093_975_536 } });
  expect(threads()).toBe(1);

  await eventually(() => expect(vi.getTimerCount()).toBe(1));
  vi.runOnlyPendingTimers();
  await eventually(() => expect(threads()).toBe(0));
  expect(await ask('history')).toMatchObject({ value: { records: [] } });
});

test('a cancelled job stops working and reports nothing more', async () => {
  const { analysis, directory, ask } = openAnalysis();
  for (let game = 0; game < 200; game++) writeRecordFile(directory, `${game}.json`);
  const listener = vi.fn();
  analysis.run('history', undefined, listener)();

  // A cancelled job saves the index, so the next starts from where that one stopped.
  const again = await ask('history');
  expect(again.value.reading.done).toBeLessThan(200);
  expect(again.value.reading.done).toBeGreaterThan(25);
  expect(listener).not.toHaveBeenCalled();
});

test('closing in mid-job keeps what was read', async () => {
  const { analysis, directory, ask } = openAnalysis();
  for (let game = 0; game < 100; game++) writeRecordFile(directory, `${game}.json`);
  await ask('history');
  await analysis.close();
  expect(existsSync(join(directory, 'history-index.json'))).toBe(true);
  expect(threads()).toBe(0);
});

test('a worker that dies fails every job, and the next job gets a new one', async () => {
  const { ask } = openAnalysis();
  const reports = await Promise.all([ask('odds', 'no waters'), ask('history')]);
  expect(reports).toMatchObject([DIED, DIED]);
  expect(await ask('history')).toMatchObject({ ok: true });
});

test('a worker that cannot start gives a message too', async () => {
  const { ask } = openAnalysis(join(temporaryFolder(), 'missing.cjs'));
  expect(await ask('history')).toMatchObject(DIED);
});
