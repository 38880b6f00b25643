import { expect } from 'vitest';
import { LEVELS } from '../../src/game/computer/levels';
import { RULES_NAMES } from '../../src/game/rules';
import { anyShots, test } from '../support/harness';

const WON = { result: 'win', reason: 'sunk', verdict: 'verified', counts: true };

/** Who fires, as the host sees it, when it starts with hit, hit, miss and the guest only misses. */
const OPENINGS = {
  classic: 'me opponent me opponent me opponent',
  streak: 'me me me opponent me me',
  salvo: 'me me me me me opponent',
  russian: 'me me me opponent me me',
};

test.for(RULES_NAMES)(
  '%s is played to the end, resumed and reviewed',
  async (rules, { harness }) => {
    const [host, first] = [harness.window(), harness.window()];
    host.press('prefer', { change: { rules } });
    first.join((await host.host()).port);
    for (const window of [host, first]) {
      await window.shows({ state: 'Setup', rules: { name: rules } });
      window.press('ready');
    }
    const [one, two, ...others] = first.shipCells;
    const misses = host.waterCells;
    host.fire(one, two, first.waterCells[0], ...others);
    // The guest stops within its first turn or just after it, and is closed.
    first.fire(misses[0]);
    await first.shows({ shots: expect.arrayContaining([expect.objectContaining({ by: 'me' })]) });
    await first.close();

    const guest = harness.window({ directory: first.directory });
    await guest.resume();
    guest.fire(...misses.slice(1));
    await host.shows({ state: 'Win', ending: WON });
    await guest.shows({
      ending: { ...WON, result: 'lose' },
      shots: anyShots(host.screen.shots.length),
    });
    const shooters = host.screen.shots.slice(0, 6).map(({ by }) => by);
    expect(shooters.join(' ')).toBe(OPENINGS[rules]);

    host.press('review');
    const rated = anyShots(others.length + 3);
    await host.shows({ kind: 'review', exact: rules !== 'russian', me: { rated } });
  },
);

test('a salvo counts down, and shrinks with the fleet', async ({ harness }) => {
  const [host, guest] = [harness.window(), harness.window()];
  host.press('prefer', { change: { rules: 'salvo' } });
  guest.join((await host.host()).port);
  for (const window of [host, guest]) {
    await window.shows({ state: 'Setup' });
    window.press('ready');
  }
  await host.shows({ state: 'Attacking', shotsLeft: 5 });
  host.fire(...guest.shipCells.slice(-2));
  await guest.shows({ state: 'Waiting', shotsLeft: 3 });
  host.fire(...guest.waterCells.slice(0, 3));
  await guest.shows({ state: 'Attacking', shotsLeft: 4 });
});

test('a waiting host changes the rules on the same port, and not once a guest is in', async ({
  harness,
}) => {
  const [host, guest] = [harness.window(), harness.window()];
  const { port } = await host.host();
  host.press('prefer', { change: { rules: 'russian' } });
  await host.shows({ rules: 'russian', invitation: { port } });
  guest.join(port);
  await guest.shows({ rules: { name: 'russian' }, fleet: anyShots(10) });
  host.press('prefer', { change: { rules: 'salvo' } });
  expect(host.screen.rules.name).toBe('russian');
});

test.for(RULES_NAMES.map((rules, index) => [rules, LEVELS[index]]))(
  'the computer plays %s at the %s level',
  async ([rules, level], { harness }) => {
    const window = harness.window();
    window.press('prefer', { change: { rules, level } });
    window.press('play-computer');
    await window.shows({ state: 'Setup', rules: { name: rules }, opponent: { level } });
    expect(window.screen.chat).toBeUndefined();
    window.press('ready');
    window.fire(...Array.from('ABCDEFGHIJ').flatMap((row) => [`${row}1`, `${row}5`, `${row}9`]));
    await window.skipTo({
      shots: expect.arrayContaining([expect.objectContaining({ by: 'opponent' })]),
    });
    window.press('resign');
    await window.shows({ ending: { verdict: 'verified' } });
  },
);
