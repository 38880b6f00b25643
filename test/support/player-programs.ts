import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const STARTER = `${process.platform === 'win32' ? 'python' : 'python3'} examples/player.py`;

/**
 * Writes a program that hides in rows and fires at each cell in turn, under a name that needs quotes.
 * `onRequest` is JavaScript that runs first, sees `request`, `answer` and `count`, and may return.
 */
export function playerProgram(folder: string, onRequest = '') {
  const [file, heard] = [join(folder, "Zoë's player.cjs"), join(folder, 'requests')];
  writeFileSync(
    file,
    `const { appendFileSync } = require('node:fs');
    let count = 0;
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      appendFileSync(${JSON.stringify(heard)}, line + '\\n');
      count++;
      const request = JSON.parse(line);
      const tried = (request.shots ?? []).map(({ cell }) => cell);
      const cells = [...'ABCDEFGHIJ'].flatMap((row) => Array.from({ length: 10 }, (_, n) => row + (n + 1)));
      const cell = cells.find((cell) => !tried.includes(cell));
      const answer = JSON.stringify({ cell, fleet: 'A1h B1h C1h D1h E1h' });
      ${onRequest};
      console.log(answer);
    });`,
  );
  return {
    file,
    command: `"${process.execPath}" "${file}"`,
    requests: (type?: string) =>
      readFileSync(heard, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .filter((request) => !type || request.type === type),
  };
}
