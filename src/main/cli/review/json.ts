import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import type { RaceLie } from '../../../game/race';
import type { JudgedShot } from '../../../game/review/mistakes';
import { rate } from '../../../game/review/rating';
import type {
  MatchReview,
  PlayerShotsView,
  Review,
  RoundReview,
} from '../../../machine/api/history-view';
import { meleeJson } from './melee';

function judgedJson({ cost, better }: JudgedShot): object {
  return { cost, better: better === undefined ? undefined : formatCell(better) };
}

function playerJson(player: PlayerShotsView, exact: boolean): object {
  const { name, shots, rated, judged, lessons, expertShots, skillCost, score, fleetGrade } = player;
  const { giveaways, ...rating } = rate(rated, exact);
  return {
    name,
    ...rating,
    giveaways: giveaways.map((index) => index + 1),
    expertShots,
    par: fleetGrade?.lasts,
    skillCost,
    luckCost: score?.luckCost,
    shotsToFinish: score?.toFinish,
    mistakes: lessons.map(({ mistake, shots: indexes, cost }) => ({
      kind: mistake,
      shots: indexes.map((index) => index + 1),
      cost,
    })),
    shots: rated.map(({ cell, chance, likeliest, likeliestChance }, index) => ({
      cell: formatCell(cell),
      result: shots[index]?.result,
      chance,
      likeliest: formatCell(likeliest),
      likeliestChance,
      ...(judged[index] && judgedJson(judged[index])),
    })),
  };
}

/** Shots are counted from 1 among one player's own, as in a cheat's description. */
function cheatJson(by: string, { kind, shot, text }: RaceLie): object {
  return {
    by,
    kind,
    shot: shot?.number,
    cell: shot && formatCell(shot.cell),
    text: inEnglish(text),
  };
}

function matchJson(review: MatchReview): object {
  const { outcome, seat, coached, rules, endedAt, exact, me, opponent } = review;
  const { verdict, result, reason, counts, absent, cheat } = outcome;
  const by = cheat?.by === seat ? 'me' : 'opponent';
  return {
    verdict,
    result,
    reason,
    counts,
    absent,
    cheat: cheat && cheatJson(by, { ...cheat, text: describeCheat(cheat) }),
    rules: rules.name,
    endedAt: new Date(endedAt).toISOString(),
    seat,
    coached,
    exact,
    me: { ...playerJson(me, exact), placement: opponent.fleetGrade },
    opponent: { ...playerJson(opponent, exact), placement: me.fleetGrade },
    order: review.winChances.order,
    winChances: review.winChances.chances,
  };
}

function roundJson(review: RoundReview): object {
  const { recordKind: kind, rules, endedAt, round, misses, seconds, exact, me, rivals } = review;
  const { verdict, result, reason, cheat } = review.outcome;
  return {
    kind,
    verdict,
    result,
    reason,
    cheat: cheat && cheatJson('referee', cheat),
    rules: rules.name,
    endedAt: new Date(endedAt).toISOString(),
    round,
    misses,
    seconds,
    exact,
    me: playerJson(me, exact),
    rivals,
  };
}

export function reviewJson(review: Review): object {
  switch (review.recordKind) {
    case 'match':
      return matchJson(review);
    case 'round':
      return roundJson(review);
    case 'melee':
      return meleeJson(review);
  }
}
