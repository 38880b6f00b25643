import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import { rate } from '../../../game/review';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import type { Review } from '../../../machine/history/review';

function playerJson({ name, shots, rated, expertShots }: PlayerShotsView, exact: boolean): object {
  const { giveaways, ...rating } = rate(rated, exact);
  return {
    name,
    ...rating,
    giveaways: giveaways.map((index) => index + 1),
    expertShots,
    shots: rated.map(({ cell, chance, likeliest, likeliestChance }, index) => ({
      cell: formatCell(cell),
      result: shots[index]?.result,
      chance,
      likeliest: formatCell(likeliest),
      likeliestChance,
    })),
  };
}

/** Shots are counted from 1 among one player's own, as in a cheat's description. */
export function reviewJson({ outcome, seat, rules, endedAt, exact, me, opponent }: Review): object {
  const { verdict, result, reason, counts, absent, cheat } = outcome;
  return {
    verdict,
    result,
    reason,
    counts,
    absent,
    cheat: cheat && {
      by: cheat.by === seat ? 'me' : 'opponent',
      kind: cheat.kind,
      shot: cheat.shot?.number,
      cell: cheat.shot && formatCell(cheat.shot.cell),
      text: inEnglish(describeCheat(cheat)),
    },
    rules: rules.name,
    endedAt: new Date(endedAt).toISOString(),
    seat,
    exact,
    me: playerJson(me, exact),
    opponent: playerJson(opponent, exact),
  };
}
