import { formatCell } from '../../../game/cell';
import { sentence, type Sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import type { Prompt } from '../../text/prompt';
import { describeVolley, latestVolley } from '../../text/shots';
import { endingPrompt } from '../../text/match-result';

/** After a longer volley the bar has no room left for the player's own last answer. */
const SHORT_VOLLEY = 5;

/**
 * The player's latest shot, or all of the opponent's latest volley, which may come at once. On the
 * player's turn their own last answer stays up, since a quick reply would hide it.
 */
function latestNews(match: MatchView): Sentence[] {
  const { shots, state } = match;
  const volley = latestVolley(shots);
  const own = shots.filter(({ by }) => by === 'me').slice(-1);
  if (volley[0]?.by !== 'opponent') return describeVolley(own, match);
  const repliedTo = state === 'Attacking' && volley.length <= SHORT_VOLLEY ? own : [];
  return [...describeVolley(repliedTo, match), ...describeVolley(volley, match)];
}

function adviceToShooter({ rules, shots, shotsLeft }: MatchView): Sentence {
  if (rules.turn === 'shot-per-ship') return sentence('prompt.pick-in-salvo', { shots: shotsLeft });
  return sentence(shots.at(-1)?.by === 'me' ? 'prompt.pick-again' : 'prompt.pick');
}

function adviceInFlight({ rules, shotsLeft }: MatchView): Sentence {
  return rules.turn === 'shot-per-ship' && shotsLeft > 1
    ? sentence('prompt.left-after-this', { shots: shotsLeft - 1 })
    : sentence('prompt.awaiting-answer');
}

function adviceToTarget({ rules, shots, shotsLeft }: MatchView): Sentence {
  if (rules.turn === 'shot-per-ship')
    return sentence('prompt.they-have-left', { shots: shotsLeft });
  return sentence(
    shots.at(-1)?.by === 'opponent' ? 'prompt.they-fire-again' : 'prompt.awaiting-shot',
  );
}

function turnPrompt(match: MatchView): Prompt {
  const { aimed } = match;
  const opponent = match.opponent.name;
  const news = latestNews(match);
  switch (match.state) {
    case 'Setup':
      return {
        headline: sentence('prompt.headline.prepare'),
        tone: 'act',
        news: match.opponent.ready ? sentence('prompt.opponent-ready', { opponent }) : [],
        advice: sentence('prompt.arrange'),
      };
    case 'Start':
      return {
        headline: sentence('prompt.headline.stand-by'),
        tone: 'wait',
        news: sentence('prompt.in-position'),
        advice: sentence('prompt.opponent-placing', { opponent }),
      };
    case 'Attacking':
      return {
        headline: sentence('prompt.headline.your-turn'),
        tone: 'act',
        news: news.length > 0 ? news : sentence('prompt.you-first'),
        advice: adviceToShooter(match),
      };
    case 'AttackWait':
      return {
        headline: sentence('prompt.headline.shot-away'),
        tone: 'wait',
        news: aimed === undefined ? [] : sentence('volley.unanswered', { cell: formatCell(aimed) }),
        advice: adviceInFlight(match),
      };
    case 'Waiting':
      return {
        headline: sentence('prompt.headline.their-turn'),
        tone: 'wait',
        news: news.length > 0 ? news : sentence('prompt.opponent-first', { opponent }),
        advice: adviceToTarget(match),
      };
    case 'Win':
    case 'Lose':
      return { headline: sentence('prompt.headline.over'), tone: 'wait', news, advice: [] };
  }
}

export function promptOf(match: MatchView): Prompt {
  const { ending, opponent, shots, state, link } = match;
  if (ending) return endingPrompt(ending, opponent.name, shots.length > 0);
  const prompt = turnPrompt(match);
  switch (link.status) {
    case 'connected':
      return prompt;
    case 'reconnecting':
      return {
        headline: sentence('prompt.headline.link-dropped'),
        tone: 'bad',
        news: prompt.news,
        advice: sentence(state === 'Attacking' ? 'prompt.shot-will-wait' : 'prompt.play-will-wait'),
      };
    case 'closed':
      return {
        headline: sentence('prompt.headline.link-closed'),
        tone: 'bad',
        news: prompt.news,
        advice: sentence('prompt.cannot-go-on'),
      };
  }
}
