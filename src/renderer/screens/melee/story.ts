import { sentence, type Sentence } from '../../../game/sentence';
import type { MeleeEndingView, MeleeView } from '../../../machine/api/melee-view';
import type { Story } from '../../play/story';
import { listNames, placeOf, type Players } from './players';

interface MeleeStory extends Story {
  readonly story: Sentence[];
}

function describeBonus(players: Players): Sentence {
  const survivor = players.find(({ bonus }) => bonus > 0);
  if (!survivor) return sentence('melee.end.none-survived');
  const { me, name: player, bonus } = survivor;
  return sentence(me ? 'melee.end.you-survived' : 'melee.end.they-survived', { player, bonus });
}

export function storyOf({ players, link }: MeleeView, ending: MeleeEndingView): MeleeStory {
  if (ending.result === 'none') {
    const story = [sentence(`melee.end.${ending.why}`)];
    if (link.status === 'connected') story.push(sentence('melee.end.join-next'));
    return { mood: 'undecided', headline: sentence('result.no-result'), story };
  }
  const winners = ending.winners.flatMap((player) => players[player] ?? []);
  const [count, names] = [winners.length, listNames(winners.map(({ name }) => name))];
  const points = winners[0]?.points ?? 0;
  const story = [sentence('melee.end.points', { count, points }), describeBonus(players)];
  if (ending.result === 'win') {
    const headline = sentence(count > 1 ? 'melee.end.you-share' : 'result-card.you-win');
    return { mood: 'win', headline, story };
  }
  const headline =
    count > 1
      ? sentence('melee.end.they-share', { count, player: names })
      : sentence('result-card.they-win', { opponent: names });
  return { mood: 'loss', headline, story };
}

export function describeOwnPlace({ players }: MeleeView): Sentence[] {
  const me = players.find((player) => player.me);
  const place = me && placeOf(me, players);
  if (!place) return [];
  const figures = { place: sentence('melee.place', { place }), points: me.points };
  return [sentence('melee.end.you-came', figures)];
}
