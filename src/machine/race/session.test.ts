import { expect, test } from 'vitest';
import { english } from '../../../test/support/english';
import { simulatedRace } from '../../../test/simulation/race';
import { serverError } from '../protocol/server-error';
import { RETRY } from '../runtime/retry';

const NOBODY = { code: 'nobody-listening' };

function racing() {
  const { clock, racers, start } = simulatedRace(['Ada']);
  start();
  return { clock, ada: racers[0] };
}

test.each([NOBODY, serverError('absent')])('the race is over after 10 s of %j', (fault) => {
  const { clock, ada } = racing();
  ada.cut(fault);
  clock.run(10_000);
  expect(ada.view().link.status).toBe('reconnecting');
  clock.run(1000 + RETRY.longestPauseMs);
  const error = expect.stringContaining('The referee has gone');
  expect([english(ada.view().link), ada.live.isFinished]).toEqual([
    { status: 'closed', error },
    true,
  ]);
});

test.each(['silent', 'unreachable', 'hung-up'])('a racer outlasts a path that is %s', (code) => {
  const { clock, ada } = racing();
  for (const fault of [NOBODY, { code }, NOBODY, { code }, { code }, { code }]) {
    ada.cut(fault);
    clock.run(9000);
  }
  ada.restore();
  clock.run(1000 + RETRY.longestPauseMs);
  expect(ada.view()).toMatchObject({ state: 'Aiming', link: { status: 'connected' } });
});

test.each([
  ['too-many-connections', 'The server has too many connections'],
  ['too-many-guesses', 'Too many wrong room codes'],
  ['silent', 'It may have gone away.'],
] as const)("a racer is told of a server's %s", (cause, sentence) => {
  const { clock, ada } = racing();
  ada.cut(serverError(cause));
  clock.run(1000);
  const error = expect.stringContaining(sentence);
  expect(english(ada.view().link)).toEqual({ status: 'reconnecting', error });
});
