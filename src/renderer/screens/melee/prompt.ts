import { formatCell } from '../../../game/cell';
import { sentence, type Sentence } from '../../../game/sentence';
import type { MeleeEndingView, MeleeView } from '../../../machine/api/melee-view';
import type { Prompt } from '../../text/prompt';
import { describeReport, recentDepartures } from './news';
import { isInLobby, isWatching, listNames } from './players';
import type { Report } from './reports';
import { describeOwnPlace, storyOf } from './story';

export function describeWait({ waiting, invitation }: MeleeView): Sentence[] {
  if (!waiting) return [];
  if (waiting.for === 'players') {
    const code = invitation ? 'melee.wait.players' : 'guest.melee.too-few';
    return [sentence(code, { count: waiting.count })];
  }
  const { from, secondsLeft: seconds } = waiting;
  if (from.length === 0) return [];
  return [
    sentence(`melee.wait.${waiting.for}`, { player: listNames(from) }),
    ...(seconds === undefined ? [] : [sentence('melee.wait.late', { seconds })]),
  ];
}

export const isLate = ({ waiting }: MeleeView): boolean =>
  waiting?.for !== 'players' && waiting?.secondsLeft !== undefined;

/** The apps are only passing messages, which takes milliseconds unless something is wrong. */
export function isPassing(melee: MeleeView): boolean {
  const { state, waiting, members } = melee;
  if (state === 'Setup' || state === 'Aiming' || state === 'Over') return false;
  // Computers get ready as soon as the people are.
  if (waiting?.for === 'ready') {
    return members.every(
      ({ name, computer }) => computer !== undefined || !waiting.from.includes(name),
    );
  }
  return !waiting || ['start', 'fleet', 'open', 'answers', 'reveal', 'vote'].includes(waiting.for);
}

function lobbyPrompt(melee: MeleeView): Prompt {
  const { state, waiting, secondsToReady: seconds } = melee;
  if (state === 'Ready') {
    const [headline, news] = [sentence('prompt.headline.stand-by'), sentence('prompt.in-position')];
    return { headline, tone: 'wait', news, advice: describeWait(melee) };
  }
  const others = waiting?.for === 'ready' ? [] : describeWait(melee);
  return {
    headline: sentence('prompt.headline.prepare'),
    tone: 'act',
    news: seconds === undefined ? others : sentence('melee.hurry', { seconds }),
    advice: sentence('melee.arrange'),
  };
}

function endingPrompt(melee: MeleeView, ending: MeleeEndingView): Prompt {
  const { headline, story } = storyOf(melee, ending);
  if (ending.result === 'none') {
    return { headline, tone: 'wait', news: story.slice(0, 1), advice: story.slice(1) };
  }
  return {
    headline: sentence(ending.result === 'win' ? 'result.victory' : 'melee.headline.over'),
    tone: ending.result === 'win' ? 'good' : 'wait',
    news: describeOwnPlace(melee),
    advice: sentence('melee.end.again'),
  };
}

function latestNews(melee: MeleeView, latest: Report | undefined): Sentence[] {
  const departures = recentDepartures(melee);
  if (!latest) return departures.length > 0 ? departures : [sentence('melee.first-pick')];
  // The bar has room for one piece of news besides the score, and a cheat's takes all of it.
  const isFull = departures.length > 1 || departures[0]?.code === 'melee.news.cheated';
  return isFull
    ? departures
    : [...describeReport(latest, melee, 1 - departures.length), ...departures];
}

function battlePrompt(melee: MeleeView, latest: Report | undefined): Prompt {
  const { state, pick } = melee;
  const [news, advice] = [latestNews(melee, latest), describeWait(melee)];
  if (state === 'Aiming') {
    const howTo = latest ? [] : sentence('prompt.pick');
    return { headline: sentence('melee.headline.pick'), tone: 'act', news, advice: howTo };
  }
  if (pick === undefined) {
    const headline = isWatching(melee) ? 'melee.headline.watching' : 'prompt.headline.stand-by';
    return { headline: sentence(headline), tone: 'wait', news: isLate(melee) ? [] : news, advice };
  }
  return {
    headline: sentence('melee.headline.picked'),
    tone: 'wait',
    news: sentence('melee.you-picked', { cell: formatCell(pick) }),
    advice: advice.length > 0 ? advice : sentence('melee.on-its-way'),
  };
}

export function promptOf(melee: MeleeView, latest: Report | undefined): Prompt {
  if (melee.ending) return endingPrompt(melee, melee.ending);
  const prompt = isInLobby(melee) ? lobbyPrompt(melee) : battlePrompt(melee, latest);
  if (melee.link.status === 'closed') {
    const advice = sentence('prompt.cannot-go-on');
    return { headline: sentence('prompt.headline.link-closed'), tone: 'bad', news: [], advice };
  }
  return melee.link.status === 'reconnecting'
    ? { ...prompt, headline: sentence('prompt.headline.link-dropped'), tone: 'bad' }
    : prompt;
}
