import { formatCell } from '../../../../game/cell';
import type { ScoredPick } from '../../../../game/melee/battle';
import { describeMeleeCheat } from '../../../../game/melee/cheat';
import { sentence, type Paragraph } from '../../../../game/sentence';
import type { MeleeReview, ReviewedPlayer } from '../../../../machine/api/history-view';
import { formatDateTime, formatList } from '../../../text/format';
import { shownName, t } from '../../../text/language';
import { isOpenedFile, type Findings } from '../subject';
import type { Caption } from '../stepper';

const namesOf = ({ players }: MeleeReview, chosen: readonly number[]): string =>
  formatList(players.flatMap(({ name }, i) => (chosen.includes(i) ? [shownName(name)] : [])));

/** A player's pick in a volley. Without one, how their melee ended. */
export function describePart({ out, afloat, bonus }: ReviewedPlayer, pick?: ScoredPick): string {
  if (pick) return t('melee-review.pick', { cell: formatCell(pick.cell), hits: pick.hits });
  if (out) return t(`melee-review.out.${out.why}`);
  return afloat ? t('melee-review.last-afloat', { bonus }) : t('melee-review.sunk');
}

/** A record is not signed, so it proves nothing against anyone. */
export function describeCheats({ players }: MeleeReview): Paragraph {
  return players.flatMap(({ name: player, out }) =>
    out?.why === 'cheated'
      ? [sentence('review-result.suspect', { player, lie: describeMeleeCheat(out.cheat) })]
      : [],
  );
}

export function meleeFindings(review: MeleeReview): Findings {
  const { outcome, players, number, endedAt } = review;
  const { result, winners, verdict } = outcome;
  const points = players.find((_, player) => winners.includes(player))?.points ?? 0;
  const isMine = !isOpenedFile(review);
  const place = players.find(({ me }) => me)?.place ?? 0;
  const news = sentence('melee-review.winners', {
    count: winners.length,
    names: namesOf(review, winners),
    points,
  });
  const headline = isMine
    ? sentence('melee-review.place', { place, players: players.length })
    : sentence('way.melee.name');
  return {
    result:
      isMine && result === 'win'
        ? { headline: sentence('result.victory'), tone: 'good', news }
        : { headline, tone: 'wait', news },
    subtitle: t('melee-review.subtitle', { number, date: formatDateTime(endedAt) }),
    verdict,
    check: sentence(verdict === 'cheated' ? 'melee-review.failed' : 'melee-review.unrevealed'),
  };
}

export function volleyCaption(review: MeleeReview, step: number): Caption {
  const volley = review.volleys[step];
  if (!volley) {
    const news = t('melee-review.length', { volleys: review.volleys.length });
    return { headline: t('step.end'), news };
  }
  const best = volley.filter(({ points }) => points > 0);
  const names = namesOf(
    review,
    best.map(({ player }) => player),
  );
  const { hits = 0, points = 0 } = best[0] ?? {};
  return {
    headline: t('step.volley.number', { number: step + 1 }),
    news: t('melee-review.scored', { count: best.length, names, hits, points }),
  };
}
