import { prepare } from './build-cache.mjs';
import { giveUp, run, tool } from './processes.mjs';

await prepare();

const vitest = [...tool('vitest'), 'run'];
const playwright = [...tool('tsx'), 'scripts/e2e.ts'];
const otherRuntimes = [...tool('tsx'), 'scripts/other-runtimes.ts'];

/** @type {Record<string, string[][] | undefined>} */
const SUITES = {
  quick: [
    [...vitest, '--project', 'quick'],
    [...playwright, 'electron', 'journeys', 'views'],
  ],
  installed: [[...playwright, 'installed']],
  runtimes: [otherRuntimes],
  all: [
    [...vitest, '--project', 'quick', '--project', 'long'],
    [...playwright, 'electron', 'journeys', 'views', 'long-journeys', 'electron-repeats'],
    otherRuntimes,
    [...playwright, 'installed'],
  ],
};

const [name = 'quick'] = process.argv.slice(2);
const commands = SUITES[name] ?? giveUp(`The suites are ${Object.keys(SUITES).join(', ')}.`);
process.exitCode = commands.every((command) => run(command)) ? 0 : 1;
