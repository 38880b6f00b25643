import { formatCell } from '../../../../game/cell';
import { fleetSize, shipName } from '../../../../game/rules';
import { sentence, type Sentence } from '../../../../game/sentence';
import { otherSeat } from '../../../../game/turn';
import type {
  SeatShot,
  TwoPlayersResult,
  TwoPlayersView,
} from '../../../../machine/api/two-players-view';
import type { Heat } from '../../../board/heat';
import { CLOSE } from '../../../play/story';
import type { Prompt } from '../../../text/prompt';
import { hitsIn } from '../../../text/shots';
import { heatAfter } from '../coach';
import { namesFor, watersFiredAtBy } from './seats';

/** The coach speaks only on its own player's turn. */
export function headStartHeat(match: TwoPlayersView): Heat | undefined {
  const { state, coach, turn } = match;
  if (state !== 'Attacking' || coach?.seat !== turn) return undefined;
  return heatAfter(watersFiredAtBy(turn, match).shots, coach.odds);
}

export function coachTip(match: TwoPlayersView): Sentence | undefined {
  const cell = headStartHeat(match)?.likeliest[0];
  return cell === undefined
    ? undefined
    : sentence('two-players.coach.tip', { cell: formatCell(cell) });
}

export function describeTurn(match: TwoPlayersView): Sentence {
  const { rules, shots, shotsLeft, turn } = match;
  if (rules.turn === 'shot-per-ship') return sentence('prompt.pick-in-salvo', { shots: shotsLeft });
  return shots.at(-1)?.by === turn
    ? sentence('prompt.pick-again')
    : sentence('two-players.pick', namesFor(match));
}

/** Names the winner, and has a good word for the other. */
export function tellEnding(
  match: TwoPlayersView,
  { winner, reason }: TwoPlayersResult,
): { headline: Sentence; story: Sentence[] } {
  if (!winner)
    return { headline: sentence('result.no-result'), story: [sentence('two-players.ended')] };
  const names = namesFor(match, winner);
  const headline = sentence('two-players.wins', names);
  if (reason !== 'sunk') {
    return {
      headline,
      story: [sentence(`review-result.loser.${reason}`, { player: names.opponent })],
    };
  }
  const shots = watersFiredAtBy(winner, match).shots.length;
  const count = fleetSize(match.rules) - hitsIn(watersFiredAtBy(otherSeat(winner), match).shots);
  const praise =
    count <= CLOSE
      ? sentence('two-players.so-close', { ...names, hits: sentence('story.hits', { count }) })
      : sentence('two-players.well-fought', names);
  return { headline, story: [sentence('two-players.won.sunk', { ...names, shots }), praise] };
}

export function describeShot(shot: SeatShot, { names }: TwoPlayersView): Sentence {
  const fired = { player: names[shot.by], cell: formatCell(shot.cell) };
  return shot.result === 'sunk'
    ? sentence('two-players.shot.sunk', { ...fired, ship: shipName(shot.ship) })
    : sentence(`two-players.shot.${shot.result}`, fired);
}

function latestNews(match: TwoPlayersView): Sentence {
  const last = match.shots.at(-1);
  return last ? describeShot(last, match) : sentence('two-players.both-look');
}

export function promptOf(match: TwoPlayersView): Prompt {
  const names = namesFor(match);
  const turn = { headline: sentence('two-players.turn', names), tone: 'act' } as const;
  switch (match.state) {
    case 'Curtain':
      return { ...turn, news: sentence(`two-players.curtain.${match.turn}`, names), advice: [] };
    case 'Setup':
      return {
        ...turn,
        news: sentence('two-players.setup.no-peeking', names),
        advice: sentence('prompt.arrange'),
      };
    case 'Attacking':
      return {
        ...turn,
        news: latestNews(match),
        advice: [describeTurn(match), coachTip(match) ?? []].flat(),
      };
    case 'Over': {
      const { winner, mayRematch } = match.ending;
      const { headline, story } = tellEnding(match, match.ending);
      const advice = mayRematch ? sentence('rematch.open') : [];
      return { headline, tone: winner ? 'good' : 'wait', news: story.slice(0, 1), advice };
    }
  }
}
