import { expect } from 'vitest';
import { nodeSignatures } from '../../src/main/system/signatures';
import type { MeleeDevice } from '../simulation/melee/device';
import { simulatedLobby } from '../simulation/melee/lobby';
import { seatPerson } from '../simulation/melee/person';
import { layout, ROWS } from '../support/notation';
import { CheatingPlayer, type Script } from './cheating-player';

export const MINUTE_MS = 60_000;

/** Ada, Bo, Cy and Di, with real signatures. Each hides the same fleet, and aims well. */
export function fourPlayers(thinkMs = 100) {
  const lobby = simulatedLobby(4, 0, nodeSignatures);
  const { clock, devices } = lobby;
  for (const device of devices) device.boot();
  // Nobody sits down until every pair is linked.
  clock.run(3000);
  for (const device of devices) {
    seatPerson(lobby, device, { layout: layout(ROWS), peeks: 0.9, thinkMs, melees: 1 });
    device.person(device.player, device.player.env.clock);
  }
  const runUntil = (condition: () => boolean) =>
    expect(clock.runUntil(condition, 10 * MINUTE_MS)).toBe(true);

  /** Plays to the end. They must all have the same scores. Gives whom each saw put out. */
  function finish(players: readonly MeleeDevice[] = devices.slice(0, 3)) {
    runUntil(() => players.every(({ player }) => player?.state?.matches('Over')));
    const views = players.map(({ player }) => player.view());
    const scores = views.map(({ volleys, players, ending }) => ({
      volleys,
      totals: players.map(({ total }) => total),
      winners: ending.winners,
    }));
    for (const score of scores) expect(score).toEqual(scores[0]);
    const { winners } = scores[0];
    expect(winners.filter((player) => !views[0].players[player].out)).toEqual(winners);
    return views.map((view) =>
      Object.fromEntries(view.players.flatMap(({ name, out }) => (out ? [[name, out]] : []))),
    );
  }

  const volleys = (count: number) =>
    runUntil(() => devices[0].history.latest?.play?.battle.volleys.length >= count);
  return { ...lobby, runUntil, volleys, finish };
}

/** The same four, of whom Di follows a script. */
export function withCheat(script: Script, { fleet = ROWS, thinkMs = 100 } = {}) {
  const game = fourPlayers(thinkMs);
  const cheat = new CheatingPlayer(game, game.devices[3], layout(fleet), script);
  return { ...game, cheat };
}

export const thrice = <Value>(value: Value) => [value, value, value];
