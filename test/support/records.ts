import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Ada, the host, sinks Bo's fleet. */
export const FIXTURE = fileURLToPath(new URL('../fixtures/record-1/classic.json', import.meta.url));
export const FIXTURE_TEXT = readFileSync(FIXTURE, 'utf8');

/** Ada beats Grace to the referee's fleet. */
export const ROUND_FIXTURE = fileURLToPath(
  new URL('../fixtures/record-2/round.json', import.meta.url),
);
export const ROUND_TEXT = readFileSync(ROUND_FIXTURE, 'utf8');

/** Ada beats Bo. Cy leaves in the fourth volley, and Di is caught lying in the sixth. */
export const MELEE_FIXTURE = fileURLToPath(
  new URL('../fixtures/record-2/melee.json', import.meta.url),
);
export const MELEE_TEXT = readFileSync(MELEE_FIXTURE, 'utf8');

/** A fixture's text after `change` has had its way with the JSON. */
export function altered(change, text = FIXTURE_TEXT) {
  const json = JSON.parse(text);
  change(json);
  return JSON.stringify(json, null, 1);
}

/** The fixture as if it had been played so many minutes later. The time is in no commitment. */
export const playedLater = (minutes: number) =>
  altered((json) => {
    json.endedAt = new Date(Date.parse(json.endedAt) + minutes * 60_000).toISOString();
  });

export function writeRecordFile(
  directory: string,
  id: string,
  content: string | Buffer = FIXTURE_TEXT,
) {
  const file = join(directory, 'records', id);
  mkdirSync(join(directory, 'records'), { recursive: true });
  writeFileSync(file, content);
  return file;
}
