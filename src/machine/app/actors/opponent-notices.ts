import { fromCallback, type AnyEventObject } from 'xstate';
import { sentence } from '../../../game/sentence';
import { opponentName } from '../../match/to-view';
import type { Series } from '../../match/series';
import type { OpenMatch } from '../services';

const lastHeard = ({ chatLog }: Series): number =>
  chatLog.lines.findLast(({ by }) => by === 'opponent')?.id ?? 0;

type News = 'left' | 'rematch' | 'chat';

function newsBetween(before: Series, after: Series, chatShown: boolean): News | undefined {
  if (after.left.opponent && !before.left.opponent) return 'left';
  if (after.wantsRematch.opponent && !before.wantsRematch.opponent) return 'rematch';
  return chatShown && lastHeard(after) > lastHeard(before) ? 'chat' : undefined;
}

/** A review hides the match, so what the opponent does meanwhile is told in a notice. */
export const notifyOfOpponent = fromCallback<AnyEventObject, OpenMatch>(
  ({ input: { services, match }, sendBack }) => {
    let series = match.state?.context;
    return match.subscribe(() => {
      const before = series;
      series = match.state?.context;
      const news = before && series && newsBetween(before, series, services.preferences().chat);
      if (!news) return;
      const opponent = opponentName(match.seating);
      sendBack({ type: 'notice', text: sentence(`notice.opponent.${news}`, { opponent }) });
    });
  },
);
