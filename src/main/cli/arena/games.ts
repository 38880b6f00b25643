import type { Fleet } from '../../../game/fleet';
import type { Random } from '../../../game/random';
import type { Rules } from '../../../game/rules';
import { answerShot, type Shot } from '../../../game/shots';
import { firstTurn, nextTurn, otherSeat, SEATS, sunkSeat, type Seat } from '../../../game/turn';
import type { Contestant } from './contestant';

export interface Arena {
  readonly rules: Rules;
  /** Two streams, so that one seed gives every contestant the same fleets to find. */
  readonly hiding: Random;
  readonly aiming: Random;
  /** Whether a contestant is shown its opponent's side of each game afterwards. */
  readonly learn: boolean;
}

/** Has a contestant sink one fleet, and counts its shots. */
export async function playFleet(arena: Arena, shooter: Contestant, fleet: Fleet): Promise<number> {
  const { rules, aiming, learn } = arena;
  const shots: Shot[] = [];
  for (let afloat = fleet.length; afloat > 0;) {
    const shot = answerShot(fleet, shots, await shooter.aim({ rules, shots }, aiming));
    shots.push(shot);
    if (shot.result === 'sunk') afloat--;
  }
  await shooter.tell({ rules, shots, ...(learn && { opponentFleet: fleet }) });
  return shots.length;
}

/** Plays one match by the rules' turns. */
export async function playMatch(
  { rules, hiding, aiming, learn }: Arena,
  players: Readonly<Record<Seat, Contestant>>,
  opener: Seat,
): Promise<{ winner: Seat; shots: Record<Seat, Shot[]> }> {
  const fleets = {
    host: await players.host.hide(rules, aiming),
    guest: await players.guest.hide(rules, hiding),
  };
  const shots: Record<Seat, Shot[]> = { host: [], guest: [] };
  let turn = firstTurn(rules, opener);
  let loser: Seat | undefined;
  while (!(loser = sunkSeat(turn))) {
    const { by } = turn;
    const cell = await players[by].aim({ rules, shots: shots[by] }, aiming);
    const shot = answerShot(fleets[otherSeat(by)], shots[by], cell);
    shots[by].push(shot);
    turn = nextTurn(rules, turn, shot.result);
  }

  for (const seat of SEATS) {
    const opponentFleet = fleets[otherSeat(seat)];
    const opponentShots = shots[otherSeat(seat)].map(({ cell }) => cell);
    await players[seat].tell({
      rules,
      result: seat === loser ? 'lose' : 'win',
      shots: shots[seat],
      ...(learn && { opponentFleet, opponentShots }),
    });
  }
  return { winner: otherSeat(loser), shots };
}
