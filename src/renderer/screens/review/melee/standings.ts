import { sum } from '../../../../game/vector';
import type { MeleeReview } from '../../../../machine/api/history-view';
import type { Standing } from '../../../play/standings-table';
import { isOpenedFile } from '../subject';

/** Just after the volley of this step. At the last step, the last fleet afloat has its points too. */
export function standingsAt(review: MeleeReview, step: number): Standing[] {
  const { players, volleys } = review;
  const isEnd = step === volleys.length;
  return players.map(({ name, me, out, bonus, points: final, total }, player) => {
    const picks = volleys.map((volley) => volley.find((pick) => pick.player === player));
    const earned = picks.map((pick) => pick?.points ?? 0);
    const points = isEnd ? final : sum(earned.slice(0, step + 1));
    return {
      player,
      name,
      me: me && !isOpenedFile(review),
      out: !!out && !picks[step],
      last: earned[step] ?? bonus,
      points,
      total: total - final + points,
    };
  });
}
