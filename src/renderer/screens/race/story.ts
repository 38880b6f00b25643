import { RACE_RULES, progressOf } from '../../../game/race';
import { fleetSize } from '../../../game/rules';
import { sentence, type Sentence } from '../../../game/sentence';
import type { RaceView, RacerView, RoundResultView } from '../../../machine/api/race-view';
import { CLOSE, type Story } from '../../play/story';
import { formatSeconds } from '../../text/format';
import { describeEnding } from './prompt';

export const hitsOf = ({ shots, misses }: RaceView): number => progressOf(shots, misses).hits;

const hitsShort = (hits: number): number => fleetSize(RACE_RULES) - hits;

/** Whoever else hit most. Their figures are final only once the referee has closed the round. */
export function bestRival({ racers, running }: RaceView): RacerView | undefined {
  const rivals = running ? [] : racers.filter(({ me, part }) => !me && part !== 'waiting');
  return rivals.sort((a, b) => b.hits - a.hits)[0];
}

function tellWin(race: RaceView): Sentence {
  const [rival, par] = [bestRival(race), race.solo?.par];
  if (rival) {
    const hits = sentence('story.hits', { count: hitsShort(rival.hits) });
    return sentence('race-story.won.ahead', { player: rival.name, hits });
  }
  if (par === undefined) return sentence('race-result.won', { shots: race.shots.length });
  const lead = par - race.shots.length;
  const pace = lead > 0 ? 'faster' : lead < 0 ? 'behind' : 'level';
  const shots = sentence('story.shots', { count: Math.abs(lead) });
  return sentence(`race-story.won.${pace}`, { shots });
}

function tellLoss(race: RaceView): Sentence {
  const count = hitsShort(hitsOf(race));
  const hits = sentence('story.hits', { count });
  return sentence(count <= CLOSE ? 'story.lost.close' : 'race-story.to-go', { hits });
}

/** Whose win a round was, and how it went in one line. */
export function storyOf(race: RaceView, ending: RoundResultView): Story {
  if (ending.result === 'win') {
    return { mood: 'win', headline: sentence('result-card.you-win'), story: tellWin(race) };
  }
  if (ending.reason === 'sunk') {
    const opponent = ending.winner ?? sentence('race-result.a-rival');
    const headline = sentence('result-card.they-win', { opponent });
    return { mood: 'loss', headline, story: tellLoss(race) };
  }
  if (ending.reason === 'out' && race.referee === 'alone') {
    return { mood: 'loss', headline: sentence('race-story.got-away'), story: tellLoss(race) };
  }
  const { headline, news } = describeEnding(race, ending);
  return { mood: 'undecided', headline, story: news };
}

/** The personal best that this round has set, if any. */
export function describeNewBest({
  solo: { best, bestBefore } = {},
}: RaceView): Sentence | undefined {
  if (!best) return undefined;
  if (!bestBefore) return sentence('race-best.first');
  const [fewer, faster] = [best.shots < bestBefore.shots, best.seconds < bestBefore.seconds];
  if (!fewer && !faster) return undefined;
  const which = fewer && faster ? 'both' : fewer ? 'shots' : 'time';
  return sentence(`race-best.${which}`, { shots: best.shots, time: formatSeconds(best.seconds) });
}
