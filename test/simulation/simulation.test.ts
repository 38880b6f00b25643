import { expect, test } from 'vitest';
import { RULES_NAMES } from '../../src/game/rules';
import { checkAgreement } from './agreement';
import { simulatedMatch } from './match';
import { simulate } from './series';
import type { Tally } from './tally';

test('both ends finish with the same game, whatever the link, the disk and the power do', () => {
  const mustHappen = [
    ...['crashes', 'torn', 'refusedWrites', 'dropped', 'duplicated'],
    ...['rewrites', 'crashesInRewrite'],
    ...['ended: sunk', 'ended: resigned', 'ended: left', 'both resigned'],
    ...['twist: lostLastMessage', 'lines of chat', 'claimed after an absence'],
    ...RULES_NAMES.map((name) => `played out: ${name}`),
  ];
  const tally: Tally = {};
  const missing = () => mustHappen.filter((name) => !tally[name]);
  for (let seed = 0; seed < 200 && (seed < 50 || missing().length > 0); seed++) {
    simulate(seed, tally);
  }
  expect(missing()).toEqual([]);
});

test('both ends agree on a match that each claimed while the link was down', () => {
  const simulation = simulatedMatch();
  const { host, guest, clock, network } = simulation;
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  for (const { player } of [host, guest]) player.move({ type: 'ready' });
  clock.run(100);
  network.partition();
  clock.run(70_000);
  for (const { player } of [host, guest]) player.move({ type: 'claim' });
  network.heal();
  clock.run(6000);

  expect(checkAgreement(simulation)).toMatchObject({
    host: { claimed: true },
    guest: { claimed: true },
  });
});

test.each(['resign', 'claim', 'leave'])('a %s that crosses a commitment scores nothing', (type) => {
  const simulation = simulatedMatch();
  const { host, guest, clock, network } = simulation;
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  network.partition();
  for (const { player } of [host, guest]) player.move({ type: 'ready' });
  clock.run(70_000);
  host.player.move({ type });
  network.heal();
  clock.run(6000);

  expect(checkAgreement(simulation).host.early).toBe(true);
  for (const { player } of [host, guest])
    expect(player.view().score).toEqual({ me: 0, opponent: 0 });
});
