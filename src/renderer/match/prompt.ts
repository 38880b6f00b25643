import { formatCell } from '../../game/cell';
import { covers, type Ship } from '../../game/ship';
import type { LoggedShot, MatchView } from '../../machine/view';
import { endingPrompt } from './ending';

/** What just happened and what to do next. `{opponent}` stands for the opponent's name. */
export interface Prompt {
  readonly headline: string;
  readonly tone: 'act' | 'wait' | 'good' | 'bad';
  readonly news: string;
  readonly advice: string;
}

function describeShot(shot: LoggedShot, fleet: readonly Ship[]): string {
  const cell = formatCell(shot.cell);
  const [who, whose] = shot.by === 'me' ? ['You', 'their'] : ['{opponent}', 'your'];
  if (shot.result === 'sunk') return `${who} sank ${whose} ${shot.ship.name} at ${cell}.`;
  if (shot.result === 'miss') return `${who} missed at ${cell}.`;
  const struck = shot.by === 'opponent' && fleet.find((ship) => covers(ship, shot.cell));
  return struck ? `${who} hit your ${struck.name} at ${cell}.` : `${who} hit at ${cell}.`;
}

/** On the player's turn their own last answer stays up, since a quick reply would hide it. */
function latestNews({ shots, fleet, state }: MatchView): string {
  const repliedTo = state === 'Attacking' && shots.at(-1)?.by !== 'me' && shots.at(-2)?.by === 'me';
  return shots
    .slice(repliedTo ? -2 : -1)
    .map((shot) => describeShot(shot, fleet ?? []))
    .join(' ');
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
        advice: 'Pick a cell in enemy waters, or type it.',
      };
    case 'AttackWait':
      return {
        headline: 'Shot away',
        tone: 'wait',
        news: match.aimed === undefined ? '' : `You fired at ${formatCell(match.aimed)}.`,
        advice: 'Waiting for the answer.',
      };
    case 'Waiting':
      return {
        headline: 'Their turn',
        tone: 'wait',
        news: latestNews(match) || '{opponent} fires first.',
        advice: 'Waiting for their shot.',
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
      return { ...prompt, headline: 'Link lost', tone: 'bad', advice };
    }
    case 'closed':
      return { ...prompt, headline: 'Link closed', tone: 'bad', advice: 'Play cannot go on here.' };
  }
}
