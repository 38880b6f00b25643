import { describe, expect } from 'vitest';
import { eventually } from '../../../../test/support/eventually';
import { test } from '../../../../test/support/harness';
import { HAS_UNIX_FILES } from '../../../../test/support/platform';
import { playerProgram } from '../../../../test/support/player-programs';
import { SkippingClock } from '../../../../test/support/skipping-clock';
import { RULES } from '../../../game/rules';
import { EXIT_WAIT_MS } from './conversation';
import { withPlayer } from './external-player';

const TIMEOUT_MS = 7000;
const rules = RULES.classic;

/** Has a program fire three misses, which are its lines 2 to 4, on a clock that stands still. */
function fireThrice(command: string) {
  const run = { clock: new SkippingClock(), logged: '' };
  run.clock.stop();
  const log = (text: string, done: () => void) => {
    run.logged += text;
    done();
  };
  const play = async (player) => {
    const shots = [];
    while (shots.length < 3)
      shots.push({ cell: await player.aim({ rules, shots }), result: 'miss' });
    return shots.map(({ cell }) => cell);
  };
  const options = { player: command, playerTimeout: TIMEOUT_MS };
  const outcome = withPlayer(options, play, { clock: run.clock, log }).catch(
    ({ message }) => message,
  );
  return Object.assign(run, { outcome });
}

describe.concurrent('a program as a player', () => {
  test('is read through a byte order mark, CRLF, blank lines and lines in pieces', async ({
    harness,
  }) => {
    const { command } = playerProgram(
      harness.folder(),
      `process.stdout.write('\\ufeff' + answer.slice(0, 5));
      return setTimeout(() => process.stdout.write(answer.slice(5) + ' \\r\\n\\r\\n'), 5)`,
    );
    expect(await fireThrice(command).outcome).toEqual([0, 1, 2]);
  });

  test.for([
    [
      'crashes',
      'process.exit(3)',
      /^The player exited with status 3 before line 3 of its output\.$/,
    ],
    ['stops early', 'process.exit(0)', /status 0 before line 3 .* until its input ends/],
    [
      'chats',
      'console.log("\\nthinking")',
      /^Line 4 from the player is not JSON\..*\n.*: thinking$/,
    ],
    ['prints colour', 'console.log("\\x1b[31m{}")', /^Line 3 .*\nThe line was: \ufffd\[31m\{\}$/],
    [
      'answers twice',
      'return console.log(answer + "\\n{}")',
      /^Line 4 from the player was not asked for/,
    ],
    [
      'repeats a shot',
      `return console.log('{"cell":"A1"}')`,
      /^Line 3 from the player fires at A1 a second time/,
    ],
    [
      'never ends a line',
      'return setInterval(() => process.stdout.write("x".repeat(9000)))',
      /^At line 3, .* over 64 kB/,
    ],
    [
      'pours out blank lines',
      'return setInterval(() => console.log("\\n".repeat(9000)))',
      /over 64 kB/,
    ],
    [
      'floods its log',
      'return setInterval(() => console.error("x".repeat(90000)))',
      /^Before line 3, .* over 1 MB to standard error/,
    ],
  ])(
    'is stopped with the line and the cause when it %s',
    async ([, fault, complaint], { harness }) => {
      const run = fireThrice(playerProgram(harness.folder(), `if (count === 3) ${fault}`).command);
      expect(await run.outcome).toMatch(complaint);
      expect(run.logged.length).toBeLessThan(1_100_000);
    },
  );

  test.skipIf(!HAS_UNIX_FILES)('may not be there', async () => {
    expect(await fireThrice('./no-such-player').outcome).toMatch(
      /could not be started.*no-such-player/,
    );
  });

  test('that stalls is told about flushing', async ({ harness }) => {
    const stall = 'if (count === 3) return console.error("stalling")';
    const run = fireThrice(playerProgram(harness.folder(), stall).command);
    await eventually(() => expect(run.logged).toContain('stalling'));
    await run.clock.runOut(TIMEOUT_MS);
    expect(await run.outcome).toMatch(/^Line 3 .* "aim", did not come within 7000 ms\..* flush/);
  });

  test('has its log passed on as plain text, to the last line', async ({ harness }) => {
    const log = `if (count === 1) process.on('exit', () => console.error('\\x1b[2J\\x1b]0;title\\x07Zoë\\b\\n\\tsaved'))`;
    const run = fireThrice(playerProgram(harness.folder(), log).command);
    await run.outcome;
    expect(run.logged).toBe('Zoë\n\tsaved\n');
  });

  test('that goes on after its input has ended is killed, and its games stand', async ({
    harness,
  }) => {
    const run = fireThrice(playerProgram(harness.folder(), 'setInterval(() => 0, 1000)').command);
    await run.clock.runOut(EXIT_WAIT_MS);
    expect(await run.outcome).toEqual([0, 1, 2]);
  });
});
