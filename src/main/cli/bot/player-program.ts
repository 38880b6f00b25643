import { MELEE_RULES } from '../../../game/melee/battle';
import { RACE_RULES } from '../../../game/race';
import type { ExternalPlayer } from '../player/external-player';
import type { BotReport } from './report';

export interface WithPlayer {
  /** With `--player`, the program that hides and aims. */
  readonly player?: ExternalPlayer;
}

/** A bot whose program has failed stops waiting, at its session's next tick, and leaves the game. */
export const hasFailed = ({ player }: WithPlayer): boolean => player?.failed.aborted === true;

/** A report that also tells the program how each game ended, and what was revealed in it. */
export function alsoTelling(player: ExternalPlayer, report: BotReport): BotReport {
  return {
    ...report,
    end(ending, match, record) {
      report.end(ending, match, record);
      void player.tell({
        rules: match.rules,
        result: ending.result,
        shots: match.shots.filter(({ by }) => by === 'me'),
        opponentFleet: ending.verdict === 'verified' ? ending.enemyFleet : undefined,
        opponentShots: match.shots.filter(({ by }) => by !== 'me').map(({ cell }) => cell),
      });
    },
    raced(ending, race) {
      report.raced(ending, race);
      void player.tell({
        rules: RACE_RULES,
        result: ending.result,
        shots: race.shots,
        opponentFleet: ending.verdict === 'verified' ? ending.fleet : undefined,
      });
    },
    melee: {
      ...report.melee,
      end(ending, melee, record) {
        report.melee.end(ending, melee, record);
        const opponentFleets = melee.players.flatMap(({ me, fleet }) =>
          fleet && !me ? [fleet] : [],
        );
        void player.tell({ rules: MELEE_RULES, result: ending.result, opponentFleets });
      },
    },
  };
}
