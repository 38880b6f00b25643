import type { Cell } from '../../../src/game/cell';
import { prove, saltFleet, saltsNeeded } from '../../../src/game/commitment';
import { aimNormal } from '../../../src/game/computer/hunt';
import {
  MELEE_RULES,
  newBattle,
  playersAfloat,
  withBoards,
  type Battle,
  type Departure,
  type Pick,
} from '../../../src/game/melee/battle';
import { survivalBonus, volleyPoints, winnersOf } from '../../../src/game/melee/standings';
import { finishVolley, landingOn } from '../../../src/game/melee/volley';
import { seededRandom } from '../../../src/game/random';
import { answerShot, type Shot } from '../../../src/game/shots';
import type { MeleeView, MemberView } from '../../../src/machine/api/melee-view';
import { at, fleetUnder, seededFleet } from './match';
import { invitation } from './menus';

const NAMES = ['Ada', 'Grace', 'Alan', 'Barbara', 'ليلى', 'W'.repeat(24)];
const SALTS = Array.from({ length: saltsNeeded(MELEE_RULES) }, () => '00');

/** Ada, Grace and Alan all have the fleet of `fleetUnder`, unless their fleets are `mixed`. */
const fleetOf = (player: number, mixed: boolean) =>
  mixed ? seededFleet(`melee ${player}`) : fleetUnder(MELEE_RULES);

interface Game {
  readonly battle: Battle;
  readonly shots: readonly (readonly Shot[])[];
  readonly mixed: boolean;
}

const newGame = (count: number, mixed: boolean): Game => ({
  battle: newBattle('00', count),
  shots: NAMES.slice(0, count).map(() => []),
  mixed,
});

/** The game's own rules give each answer, and the points. */
function afterVolley({ battle, shots, mixed }: Game, picks: readonly Pick[]): Game {
  const after = shots.map((earlier, player) =>
    landingOn(battle, picks, player).reduce(
      (all, cell) => [...all, answerShot(fleetOf(player, mixed), all, cell)],
      earlier,
    ),
  );
  const answersOf = (player: number) =>
    (after[player] ?? [])
      .slice(shots[player]?.length)
      .map((shot) => prove(saltFleet(fleetOf(player, mixed), SALTS), shot));
  return { battle: finishVolley(battle, picks, answersOf), shots: after, mixed };
}

const memberOf = (name: string, index: number): MemberView => ({
  ...{ id: `id-${index}`, name, me: index === 0, connected: true, total: 0 },
  stage: 'playing',
});

export function lobby(count: number, change?: Partial<MeleeView>): MeleeView {
  const computer = { computer: 'expert', stage: 'ready', removable: true } as const;
  return {
    ...{ kind: 'melee', state: 'Setup', number: 1, players: [], volleys: [] },
    members: NAMES.slice(0, count).map((name, index) => ({
      ...memberOf(name, index),
      ...(index === 2 || index === 3 ? computer : { stage: 'not-ready' }),
    })),
    fleet: fleetUnder(MELEE_RULES),
    waiting: count < 3 ? { for: 'players', count: 3 - count } : undefined,
    chat: { lines: [], hidden: 0, open: true },
    savedFleet: { seen: false },
    link: { status: 'connected' },
    invitation: invitation(undefined, { status: 'closed' }),
    ...change,
  };
}

function viewOf({ battle, shots, mixed }: Game): MeleeView {
  const afloat = playersAfloat(battle);
  const isOver = afloat.length <= 1;
  const members = NAMES.slice(0, shots.length).map(memberOf);
  const players = members.map((member, player) => {
    const bonus = isOver ? survivalBonus(battle, player) : 0;
    const points = (volleyPoints(battle)[player] ?? 0) + bonus;
    return {
      ...{ ...member, shots: shots[player] ?? [], afloat: afloat.includes(player), points, bonus },
      ...{ total: points + (mixed ? 7 * player : 0), picked: player % 2 === 1 },
      out: battle.boards[player]?.out,
      fleet: isOver ? fleetOf(player, mixed) : undefined,
    };
  });
  const winners = winnersOf(battle);
  const stage: Partial<MeleeView> = isOver
    ? { state: 'Over', ending: { result: winners.includes(0) ? 'win' : 'lose', winners } }
    : afloat.includes(0)
      ? { state: 'Aiming', secondsToPick: 14 }
      : { state: 'Picked', waiting: { for: 'pick', from: ['Grace'] } };
  const { volleys } = battle;
  return lobby(shots.length, { members, players, volleys, fleet: fleetOf(0, mixed), ...stage });
}

/** Ada's melee with Grace and Alan, after volleys such as "A1 B1 B2", which has a pick for each. */
export function afterVolleys(...volleys: string[]): MeleeView {
  const picksOf = (volley: string) =>
    volley.split(' ').map((cell, player) => ({ player, cell: at(cell) }));
  return viewOf(volleys.map(picksOf).reduce(afterVolley, newGame(3, false)));
}

/** Everyone hunts one rival at a time, for this many volleys or to the end. */
export function played(count: number, volleys: number, out: Record<number, Departure> = {}) {
  const random = seededRandom('melee', String(count));
  let game = newGame(count, true);
  while (game.battle.volleys.length < volleys && playersAfloat(game.battle).length > 1) {
    const afloat = playersAfloat(game.battle);
    const aimFrom = (order: number): Cell => {
      const shots = game.shots[afloat[(order + 1) % afloat.length] ?? 0] ?? [];
      return aimNormal({ rules: MELEE_RULES, shots }, random);
    };
    game = afterVolley(
      game,
      afloat.map((player, order) => ({ player, cell: aimFrom(order) })),
    );
  }
  return viewOf({ ...game, battle: withBoards(game.battle, (player) => ({ out: out[player] })) });
}

/** The same melee, as another of its players sees it. */
export function seenBy(player: number, melee: MeleeView): MeleeView {
  const players = melee.players.map((one, index) => ({ ...one, me: index === player }));
  const winners = melee.ending && 'winners' in melee.ending ? melee.ending.winners : undefined;
  const ending =
    winners && ({ result: winners.includes(player) ? 'win' : 'lose', winners } as const);
  return { ...melee, players, fleet: fleetOf(player, true), ending };
}
