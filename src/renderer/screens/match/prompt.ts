import { formatCell } from '../../../game/cell';
import type { MatchView } from '../../../machine/api/view';
import { plural } from '../../text/format';
import type { Prompt } from '../../text/prompt';
import { describeVolley, latestVolley } from '../../text/shots';
import { endingPrompt } from '../../text/match-result';

/** After a longer volley the bar has no room left for the player's own last answer. */
const SHORT_VOLLEY = 5;

/**
 * The player's latest shot, or all of the opponent's latest volley, which may come at once. On the
 * player's turn their own last answer stays up, since a quick reply would hide it.
 */
function latestNews(match: MatchView): string {
  const { shots, state } = match;
  const fleet = match.fleet ?? [];
  const volley = latestVolley(shots);
  const own = shots.filter(({ by }) => by === 'me').slice(-1);
  if (volley[0]?.by !== 'opponent') return describeVolley(own, fleet);
  const repliedTo = state === 'Attacking' && volley.length <= SHORT_VOLLEY ? own : [];
  return `${describeVolley(repliedTo, fleet)} ${describeVolley(volley, fleet)}`.trim();
}

function adviceToShooter({ rules, shots, shotsLeft }: MatchView): string {
  if (rules.turn === 'shot-per-ship') return `${plural(shotsLeft, 'shot')} left. Pick a cell.`;
  return shots.at(-1)?.by === 'me'
    ? 'A hit earns another shot. Pick a cell.'
    : 'Pick a cell in enemy waters, or type it.';
}

function adviceInFlight({ rules, shotsLeft }: MatchView): string {
  return rules.turn === 'shot-per-ship' && shotsLeft > 1
    ? `${plural(shotsLeft - 1, 'shot')} left after this one.`
    : 'Waiting for the answer.';
}

function adviceToTarget({ rules, shots, shotsLeft }: MatchView): string {
  if (rules.turn === 'shot-per-ship') return `They have ${plural(shotsLeft, 'shot')} left.`;
  return shots.at(-1)?.by === 'opponent'
    ? 'A hit earns them another shot.'
    : 'Waiting for their shot.';
}

function turnPrompt(match: MatchView): Prompt {
  switch (match.state) {
    case 'Setup':
      return {
        headline: 'To stations',
        tone: 'act',
        news: match.opponent.ready ? '{opponent} is waiting for you.' : '',
        advice: 'Arrange your fleet, then press Ready.',
      };
    case 'Start':
      return {
        headline: 'Stand by',
        tone: 'wait',
        news: 'Your fleet is in position.',
        advice: 'Waiting for {opponent} to place theirs.',
      };
    case 'Attacking':
      return {
        headline: 'Your turn',
        tone: 'act',
        news: latestNews(match) || 'You fire first.',
        advice: adviceToShooter(match),
      };
    case 'AttackWait':
      return {
        headline: 'Shot away',
        tone: 'wait',
        news: match.aimed === undefined ? '' : `You fired at ${formatCell(match.aimed)}.`,
        advice: adviceInFlight(match),
      };
    case 'Waiting':
      return {
        headline: 'Their turn',
        tone: 'wait',
        news: latestNews(match) || '{opponent} fires first.',
        advice: adviceToTarget(match),
      };
    case 'Win':
    case 'Lose':
      return { headline: 'Match over', tone: 'wait', news: latestNews(match), advice: '' };
  }
}

export function promptOf(match: MatchView): Prompt {
  if (match.ending) return endingPrompt(match.ending, match.shots.length > 0);
  const prompt = turnPrompt(match);
  switch (match.link.status) {
    case 'connected':
      return prompt;
    case 'reconnecting': {
      const advice =
        match.state === 'Attacking'
          ? 'It is your turn: a shot is sent once the link is back.'
          : 'Play goes on once the link is back.';
      return { ...prompt, headline: 'Link dropped', tone: 'bad', advice };
    }
    case 'closed':
      return { ...prompt, headline: 'Link closed', tone: 'bad', advice: 'Play cannot go on here.' };
  }
}
