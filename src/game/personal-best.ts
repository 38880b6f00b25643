/**
 * The fewest shots and the shortest time in which a player racing alone has sunk the fleet. They
 * need not come from one round. One best serves for any miss limit, because a limit can only end a
 * round: it never makes a win shorter.
 */
export interface PersonalBest {
  readonly shots: number;
  readonly seconds: number;
}

export function bestOf(win: PersonalBest, best = win): PersonalBest {
  return { shots: Math.min(win.shots, best.shots), seconds: Math.min(win.seconds, best.seconds) };
}
