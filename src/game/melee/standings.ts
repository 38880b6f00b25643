import { playersAfloat, playersIn, type Battle, type PlayerIndex } from './battle';

/** What each player has earned in volleys so far. */
export function volleyPoints({ boards, volleys }: Battle): number[] {
  const earned = boards.map(() => 0);
  for (const volley of volleys) {
    for (const { player, points } of volley) earned[player] = (earned[player] ?? 0) + points;
  }
  return earned;
}

/** What the last fleet afloat earns: a point for each other player who began. */
export function survivalBonus(battle: Battle, player: PlayerIndex): number {
  return playersAfloat(battle).includes(player) ? battle.boards.length - 1 : 0;
}

/** Each player's points in a melee that has been played to its end. */
export function finalPoints(battle: Battle): number[] {
  return volleyPoints(battle).map((points, player) => points + survivalBonus(battle, player));
}

/** Whoever has the most points, of those who stayed to the end and passed the audit. */
export function winnersOf(battle: Battle): PlayerIndex[] {
  const points = finalPoints(battle);
  const finishers = playersIn(battle);
  const most = Math.max(...finishers.map((player) => points[player] ?? 0));
  return finishers.filter((player) => points[player] === most);
}

/** Counted from 1, and shared in a tie. Whoever is out has none. */
export function placeOf(battle: Battle, player: PlayerIndex): number | undefined {
  const points = finalPoints(battle);
  const finishers = playersIn(battle);
  const ahead = finishers.filter((other) => (points[other] ?? 0) > (points[player] ?? 0));
  return finishers.includes(player) ? ahead.length + 1 : undefined;
}
