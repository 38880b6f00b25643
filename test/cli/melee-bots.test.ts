import { describe, expect } from 'vitest';
import { ROWS } from '../support/notation';
import { test } from '../support/harness';
import { agreedEnds, joinBot, meleeOfBots } from '../support/melee-bots';
import { HAS_SIGNALS } from '../support/platform';

const NAMES = ['Ada', 'Bo', 'Cy'];
/** It keeps a whole melee from slipping by before a signal, or a newcomer. */
const SLOWLY = ['--delay', 40];

describe('bots in a melee', { timeout: 120_000 }, () => {
  test('play two with the same output, and keep running totals', async ({ harness }) => {
    const bots = await meleeOfBots(harness, NAMES, () => ['--games', 2, '--fleet', ROWS]);
    const ends = await agreedEnds(bots);
    expect(ends).toMatchObject([1, 2].map((melee) => ({ melee, verdict: 'verified' })));

    const volleys = ends.flatMap((end) =>
      end.volleys.map((picks, index) => ({ event: 'volley', number: index + 1, picks })),
    );
    expect(volleys[0].picks).toEqual(
      NAMES.map((name) => ({
        name,
        cell: expect.stringMatching(/^[A-J]\d+$/),
        hits: expect.any(Number),
        points: expect.any(Number),
      })),
    );
    const [first, second] = ends.map(({ standings }) => standings.map(({ points }) => points));
    expect(ends[1].standings).toEqual(
      NAMES.map((name, i) => ({
        name,
        points: second[i],
        total: first[i] + second[i],
        afloat: expect.any(Boolean),
        left: false,
      })),
    );
    for (const [i, bot] of bots.entries()) {
      expect(bot.events('volley')).toEqual(volleys);
      expect(bot.events('end').map(({ result }) => result)).toEqual(
        [first, second].map((points) => (points[i] === Math.max(...points) ? 'win' : 'lose')),
      );
    }
  });

  test('lose nothing when one is killed and started again', async ({ harness }) => {
    const seeded = (name) => ['--games', 2, '--seed', NAMES.indexOf(name)];
    const expected = await agreedEnds(await meleeOfBots(harness, NAMES, seeded));
    const stored = (name) => [...seeded(name), ...SLOWLY, '--profile', harness.folder()];
    const [ada, bo, cy] = await meleeOfBots(harness, NAMES, stored);

    await ada.event('volley', 3);
    await ada.kill();
    const adaAgain = harness.bot(ada.flags);
    await bo.event('volley', expected[0].volleys.length + 3);
    await bo.kill();
    const boAgain = harness.bot(bo.flags);

    expect(await agreedEnds([adaAgain, cy])).toEqual(expected);
    expect(await agreedEnds([boAgain])).toEqual(expected.slice(1));
  });

  test.runIf(HAS_SIGNALS)(
    'name one that leaves on a signal, and seat a latecomer in the next',
    async ({ harness }) => {
      const [ada, ...others] = await meleeOfBots(harness, NAMES, () => ['--games', 2, ...SLOWLY]);
      await ada.event('volley');
      // It holds the melee up for as long as the latecomer takes to start.
      ada.child.kill('SIGSTOP');
      const late = await joinBot(harness, others[0], 'Di');
      await late.event('listening');
      ada.child.kill('SIGCONT');
      expect([(await ada.kill('SIGTERM')).signal, ada.stderr]).toEqual(['SIGTERM', '']);

      const [first, second] = await agreedEnds(others);
      expect(others[0].events('out')).toEqual([{ event: 'out', name: 'Ada', why: 'left' }]);
      expect(first.standings[0]).toMatchObject({ name: 'Ada', afloat: false, left: true });
      expect(second.standings.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Di']);
      expect(await agreedEnds([late])).toEqual([second]);
    },
  );

  test('end with a sentence when the others have left, in text for people', async ({ harness }) => {
    const { bot, port } = await harness.hostingBot(['--melee', 3]);
    await joinBot(harness, bot, 'Bo');
    const last = harness.bot(['--join', `127.0.0.1:${port}`, '--bind', '127.0.0.1', '--games', 2]);
    expect([(await last.exit).code, last.stderr]).toEqual([
      0,
      'All the other players have left.\n',
    ]);
    expect(last.lines.join('\n')).toMatch(
      /^Melee 1: .*\(me\).*\nVolley 1: Bot [A-J]\d.*^(Won|Lost) \(winners?: .*\), verified\.\n.* in all/ms,
    );
  });

  test.runIf(HAS_SIGNALS)('fail when the others leave before any melee', async ({ harness }) => {
    const { bot } = await harness.hostingBot(['--melee', 3]);
    const guest = await joinBot(harness, bot, 'Bo');
    await guest.event('listening');
    await bot.kill('SIGINT');
    expect([(await guest.exit).code, guest.stderr]).toEqual([
      1,
      'All the other players have left.\n',
    ]);
  });

  test('meet in a room on a server', async ({ harness }) => {
    const { bot, address } = await harness.botInRoom(await harness.relay(), ['--melee', 3]);
    const guests = ['Bo', 'Cy'].map((name) =>
      harness.bot(['--join', address, '--name', name, '--json']),
    );
    expect(await agreedEnds([bot, ...guests])).toMatchObject([{ verdict: 'verified' }]);
  });
});
