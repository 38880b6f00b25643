import type { Level } from '../../../game/computer/levels';
import { GAMES_REMEMBERED, type PastGame } from '../../../game/computer/memory';
import { strategyFor } from '../../../game/computer/strategy';
import type { AsyncStrategy, Awaitable } from '../../../machine/session/bot-driver';
import type { GameEnd } from '../player/protocol';
import type { ArenaTally } from './stats';

/** A level or a program. It learns only from what it is told after a game. */
export interface Contestant extends AsyncStrategy {
  tell(end: GameEnd): Awaitable<void>;
}

export function levelContestant(level: Level): Contestant {
  let past: PastGame[] = [];
  let strategy = strategyFor(level, past);
  return {
    hide: (rules, random) => strategy.hide(rules, random),
    aim: (waters, random) => strategy.aim(waters, random),
    tell({ opponentFleet: fleet, opponentShots: shots = [] }) {
      if (!fleet) return;
      past = [...past, { fleet, shots }].slice(-GAMES_REMEMBERED);
      strategy = strategyFor(level, past);
    },
  };
}

/** The same contestant, with the time of each shot added to `tally`. */
export function timed(contestant: Contestant, tally: ArenaTally): Contestant {
  return {
    hide: (rules, random) => contestant.hide(rules, random),
    tell: (end) => contestant.tell(end),
    async aim(waters, random) {
      const before = performance.now();
      const cell = await contestant.aim(waters, random);
      tally.addMove(performance.now() - before);
      return cell;
    },
  };
}
