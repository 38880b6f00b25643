import { describe, expect } from 'vitest';
import { test } from '../support/harness';
import { agreedEnds, meleeOfBots } from '../support/melee-bots';
import { HAS_SIGNALS } from '../support/platform';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const SLOWLY = ['--delay', 40];

// These sit through the real time that a melee waits for a silent player.
describe.concurrent('bots in a melee', { timeout: 240_000 }, () => {
  test('finish with the same scores when its opener is killed in mid-volley', async ({
    harness,
  }) => {
    const [opener, ...rest] = await meleeOfBots(harness, NAMES, () => SLOWLY);
    await opener.event('volley', 5);
    await opener.kill();

    const [end] = await agreedEnds(rest);
    expect(end.verdict).toBe('verified');
    expect(end.standings.map(({ left }) => left)).toEqual([true, false, false, false]);
    expect(end.winners).not.toContain('Ada');
    const before = opener.events('volley').map(({ picks }) => picks);
    expect(end.volleys.slice(0, before.length)).toEqual(before);
    for (const bot of rest)
      expect(bot.events('out')).toMatchObject([{ name: 'Ada', why: 'silent' }]);
  });

  test.runIf(HAS_SIGNALS)('play the next with one that was left behind', async ({ harness }) => {
    const flags = (name) => (name === 'Ada' ? [] : ['--games', 2, ...SLOWLY]);
    const [sleeper, ...rest] = await meleeOfBots(harness, NAMES.slice(0, 3), flags);
    await sleeper.event('volley', 5);
    sleeper.child.kill('SIGSTOP');
    await expect.poll(() => rest[0].events('out'), { timeout: 120_000 }).toHaveLength(1);
    sleeper.child.kill('SIGCONT');

    const [, second] = await agreedEnds(rest);
    const none = { verdict: 'unverified', reason: 'left-behind' };
    expect(await agreedEnds([sleeper])).toMatchObject([none, second]);
  });

  test('fail with a sentence when all the others are killed', async ({ harness }) => {
    const [last, ...rest] = await meleeOfBots(harness, NAMES.slice(0, 3), () => SLOWLY);
    await last.event('volley', 5);
    await Promise.all(rest.map((bot) => bot.kill()));
    expect([(await last.exit).code, last.stderr]).toEqual([1, expect.stringMatching(/too few/)]);
    expect(last.events('end')).toMatchObject([
      { result: 'none', verdict: 'unverified', reason: 'alone' },
    ]);
  });
});
