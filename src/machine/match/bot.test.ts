import { describe, expect, test } from 'vitest';
import { simulatedMatch } from '../../../test/simulation/match';
import { ROWS, layout } from '../../../test/support/notation';
import { CELLS } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import { LEVELS } from '../../game/computer/levels';
import { STRATEGIES } from '../../game/computer/strategy';
import { RULES, RULES_NAMES } from '../../game/rules';

const MINUTE = 60_000;

const shotsOf = ({ player }) => player.view()?.shots.filter(({ by }) => by === 'me') ?? [];

describe.each(LEVELS)('the %s computer', (level) => {
  const computer = (seed: string) => ({ strategy: STRATEGIES[level], seed, delayMs: 10 });

  test.each(RULES_NAMES)('plays %s to a verified end, and never into clear water', (rules) => {
    const { clock, host, guest } = simulatedMatch({
      rules,
      host: computer('a'),
      guest: computer('b'),
    });
    for (const device of [host, guest]) device.boot();
    clock.run(MINUTE);

    for (const device of [host, guest]) {
      expect(device.player.view().ending).toMatchObject({ reason: 'sunk', verdict: 'verified' });
      const shots = shotsOf(device);
      for (const [index, { cell }] of shots.entries()) {
        const water = clearWater({ rules: RULES[rules], shots: shots.slice(0, index) });
        expect(water).not.toContain(cell);
      }
    }
  });

  /** Its first shots of a rematch, after a match that was resigned once `isTime` held. */
  function rematchAfter(isTime: (shots) => boolean) {
    const { clock, host, guest } = simulatedMatch({ guest: computer('same') });
    const move = (made: object) => {
      expect(host.player.move(made).ok).toBe(true);
      clock.run(100);
    };
    const playUntil = (enough: (shots) => boolean) => {
      move({ type: 'arrange', layout: layout(ROWS) });
      move({ type: 'ready' });
      for (const cell of CELLS) if (!enough(shotsOf(guest))) move({ type: 'fire', cell });
    };
    for (const device of [host, guest]) device.boot();
    clock.run(100);
    playUntil(isTime);
    move({ type: 'resign' });
    move({ type: 'rematch' });
    playUntil((shots) => shots.length === 10);
    return shotsOf(guest);
  }

  test('takes nothing into a rematch from a hunt that a resignation cut short', () => {
    const afterHunt = rematchAfter((shots) => shots.at(-1)?.result === 'hit');
    expect(afterHunt).toHaveLength(10);
    expect(afterHunt).toEqual(rematchAfter(() => true));
  });
});
