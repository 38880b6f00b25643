import { commit, prove, saltFleet } from '../../src/game/commitment';
import { parseFleet } from '../../src/game/fleet';
import {
  MELEE_RULES,
  boardOf,
  commitmentContext,
  newBattle,
  playersAfloat,
  withBoards,
  type Departure,
} from '../../src/game/melee/battle';
import { finishVolley, landingOn, openCells } from '../../src/game/melee/volley';
import { answerShot } from '../../src/game/shots';
import type { MeleeRecord } from '../../src/machine/melee/record';

const ID = 'cd'.repeat(32);

/** By the volley, from 0, in which a player goes. */
type Departures = Record<number, [player: number, Departure]>;

function hiddenBy(player: number) {
  const fleet = parseFleet(
    MELEE_RULES,
    player === 0 ? 'A1h E1h G3v H6h J8h' : 'A1h B2h C4h D1h A9v',
  );
  if (!fleet.ok) throw new Error(fleet.code);
  const salts = Array.from({ length: 105 }, (_, i) => [player, i].join('a').padStart(32, 'b'));
  return { ships: fleet.value, reveal: saltFleet(fleet.value, salts) };
}

/**
 * The first player fires from A1 onwards, where the others all hide. They fire from J10 backwards,
 * and never find the first player's Carrier.
 */
export function playedMelee(names: string[], departures: Departures = {}): MeleeRecord {
  let battle = withBoards(newBattle(ID, names.length), (player) => ({
    commitment: commit(MELEE_RULES, commitmentContext(ID, player), hiddenBy(player).reveal),
  }));
  while (playersAfloat(battle).length > 1) {
    const [leaver, out] = departures[battle.volleys.length] ?? [];
    const now = withBoards(battle, (player) => (player === leaver ? { out } : undefined));
    const picks = playersAfloat(now).map((player) => ({
      player,
      cell: openCells(battle, player).at(player === 0 ? 0 : -player) ?? 0,
    }));
    battle = finishVolley(now, picks, (player) => {
      const { ships, reveal } = hiddenBy(player);
      const hit: { cell: number }[] = [...boardOf(now, player).answers];
      return landingOn(now, picks, player).map((cell) => {
        const shot = answerShot(ships, hit, cell);
        hit.push(shot);
        return prove(reveal, shot);
      });
    });
  }
  return {
    kind: 'melee',
    number: 2,
    players: names.map((name, player) => ({ name, total: 10 * player })),
    me: 0,
    battle: withBoards(battle, (player, { out }) =>
      out ? {} : { reveal: hiddenBy(player).reveal },
    ),
    endedAt: Date.UTC(2026, 5, 1, 12),
  };
}
