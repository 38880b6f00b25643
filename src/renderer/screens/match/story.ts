import { fleetSize } from '../../../game/rules';
import { sentence, type Sentence } from '../../../game/sentence';
import { sunkShips } from '../../../game/shots';
import type { Achievement, MatchView, ResultView } from '../../../machine/api/view';
import { CLOSE, type Story } from '../../play/story';
import { describeOutcome } from '../../text/match-result';
import { hitsIn, shotsBy } from '../../text/shots';

function marginOf(match: MatchView): Sentence {
  const taken = shotsBy(match, 'opponent');
  const lost = sunkShips(taken).length;
  if (hitsIn(taken) === 0) return sentence('story.margin.unhit');
  if (lost === 0) return sentence('story.margin.whole-fleet');
  const ships = sentence('story.ships', { count: match.rules.ships.length - lost });
  return sentence('story.margin.ships-left', { ships });
}

function tellWin(match: MatchView, { expertShots = -Infinity }: ResultView): Sentence {
  const margin = marginOf(match);
  const lead = Math.round(expertShots) - shotsBy(match, 'me').length;
  if (lead < -CLOSE) return sentence('story.won.alone', { margin });
  const pace = lead > 0 ? 'faster' : lead < 0 ? 'behind' : 'level';
  const shots = sentence('story.shots', { count: Math.abs(lead) });
  return sentence(`story.won.${pace}`, { margin, shots });
}

function tellLoss(match: MatchView): Sentence {
  const fired = shotsBy(match, 'me');
  const short = fleetSize(match.rules) - hitsIn(fired);
  if (short <= CLOSE) {
    return sentence('story.lost.close', { hits: sentence('story.hits', { count: short }) });
  }
  const count = sunkShips(fired).length;
  return count > 0
    ? sentence('story.lost.fought', { ships: sentence('story.ships', { count }) })
    : sentence('story.lost.outgunned');
}

/** Whose win a match was, and how it went in one line. */
export function storyOf(match: MatchView, ending: ResultView): Story {
  const { result, reason, counts } = ending;
  const opponent = match.opponent.name;
  const { headline, news } = describeOutcome(ending, opponent, match.shots.length > 0);
  if (result === 'none') return { mood: 'undecided', headline, story: news };
  if (result === 'win') {
    const story = reason === 'sunk' ? tellWin(match, ending) : news;
    return { mood: 'win', headline: sentence('result-card.you-win'), story };
  }
  if (!counts) {
    const doubt = reason === 'left' ? 'result-card.claimed' : 'result-card.unproven';
    return { mood: 'undecided', headline: sentence(doubt, { opponent }), story: news };
  }
  const afloat = reason === 'resigned' ? sentence('story.lost.resigned') : news;
  return {
    mood: 'loss',
    headline: sentence('result-card.they-win', { opponent }),
    story: reason === 'sunk' ? tellLoss(match) : afloat,
  };
}

export function describeAchievement(achievement: Achievement): Sentence {
  switch (achievement.kind) {
    case 'first-win':
      return sentence('achievement.first-win');
    case 'first-over-level':
      return sentence('achievement.first-over-level', {
        level: sentence(`level.${achievement.level}`),
      });
    case 'fewest-shots':
      return sentence('achievement.fewest-shots', { shots: achievement.shots });
    case 'streak':
      return sentence('achievement.streak', { wins: achievement.wins });
  }
}
