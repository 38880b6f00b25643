import { fromCallback, type AnyEventObject } from 'xstate';
import { opponentName } from '../../match/to-view';
import type { MatchSession } from '../../match/session';
import type { Series } from '../../match/series';
import type { AppServices } from '../services';

const lastHeard = ({ chatLog }: Series): number =>
  chatLog.lines.findLast(({ by }) => by === 'opponent')?.id ?? 0;

function newsBetween(before: Series, after: Series, chatShown: boolean): string | undefined {
  if (after.left.opponent && !before.left.opponent) return 'has left.';
  if (after.wantsRematch.opponent && !before.wantsRematch.opponent) return 'wants a rematch.';
  return chatShown && lastHeard(after) > lastHeard(before) ? 'wrote in the chat.' : undefined;
}

/** A review hides the table, so what the opponent does meanwhile is told in a notice. */
export const notifyOfOpponent = fromCallback<
  AnyEventObject,
  { services: AppServices; player: MatchSession }
>(({ input: { services, player }, sendBack }) => {
  let { series } = player;
  return player.subscribe(() => {
    const before = series;
    series = player.series;
    const news = before && series && newsBetween(before, series, services.preferences().chat);
    if (news) sendBack({ type: 'notice', text: `${opponentName(player.seating)} ${news}` });
  });
});
