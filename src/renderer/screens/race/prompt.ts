import { formatCell, type Cell } from '../../../game/cell';
import type { Verdict } from '../../../game/outcome';
import { sentence, type Sentence, type Paragraph } from '../../../game/sentence';
import type { RoundResultView, RaceView } from '../../../machine/api/race-view';
import { formatSeconds } from '../../text/format';
import type { Prompt } from '../../text/prompt';
import { describeRound, roundVerdictToTell } from '../../text/round-result';
import { describeRaceShot } from '../../text/shots';

const latestNews = ({ shots }: RaceView): Sentence[] => shots.slice(-1).map(describeRaceShot);

/** Who or what the next round waits for. */
export function describeNextRound(race: RaceView): Paragraph {
  const { mayStart, running, round, link, racers, ending, retry } = race;
  if (retry) return [];
  // A round can be over for this player a moment before the referee says so.
  if (link.status !== 'connected' || (running && ending)) return [];
  if (running) return sentence('race.in-next-round');
  if (mayStart) return sentence(round === 0 ? 'race.press-start' : 'race.another-round');
  const player = racers.find(({ host }) => host)?.name ?? sentence('race.the-host');
  return sentence(round === 0 ? 'race.host-starts' : 'race.host-starts-round', { player });
}

/** There is something to watch for a player who is out. */
export const othersRaceOn = ({ racers }: RaceView): boolean =>
  racers.some(({ me, part, presence }) => !me && part === 'racing' && presence !== 'left');

export function describeEnding(race: RaceView, ending: RoundResultView): Omit<Prompt, 'advice'> {
  const alone = race.referee === 'alone';
  const said = describeRound(ending, race.shots.length, alone);
  if (alone || ending.reason !== 'out') return said;
  const stalled = race.racers.some(({ part, presence }) => part === 'lost' && presence !== 'left');
  return { ...said, news: sentence(stalled ? 'race-result.stalled' : 'race-result.everyone-out') };
}

export function raceVerdictToTell({ ending, referee, link }: RaceView): Verdict | undefined {
  // A winner knows a moment before the fleet is revealed.
  const checking = ending?.verdict === 'unverified' && link.status === 'connected';
  return ending && !checking ? roundVerdictToTell(ending, referee === 'alone') : undefined;
}

function describeLobby({ referee, racers, running, round, solo }: RaceView): Sentence {
  if (running) return sentence('race.round-is-on', { round });
  if (solo?.best) {
    const { shots, seconds } = solo.best;
    return sentence('race-solo.to-beat', { shots, time: formatSeconds(seconds) });
  }
  if (referee === 'alone') return sentence('race.you-against-fleet');
  const count = racers.filter(({ presence }) => presence === 'here').length;
  return count > 1 ? sentence('race.company', { count }) : sentence('race.no-company');
}

function lobbyPrompt(race: RaceView): Prompt {
  const [news, advice] = [describeLobby(race), describeNextRound(race)];
  return race.mayStart && !race.running
    ? { headline: sentence('prompt.headline.prepare'), tone: 'act', news, advice }
    : { headline: sentence('prompt.headline.stand-by'), tone: 'wait', news, advice };
}

function firingPrompt(race: RaceView, queuedShot: Cell | undefined): Prompt {
  const { aimed, reloading, shots } = race;
  if (aimed === undefined && !reloading) {
    return {
      headline: sentence('race.headline.fire'),
      tone: 'act',
      news: shots.length > 0 ? latestNews(race) : sentence('race.is-on'),
      advice: sentence('prompt.pick'),
    };
  }
  return {
    headline: sentence(reloading ? 'race.reloading' : 'prompt.headline.shot-away'),
    tone: 'wait',
    news:
      aimed === undefined
        ? latestNews(race)
        : sentence('volley.unanswered', { cell: formatCell(aimed) }),
    advice:
      queuedShot === undefined
        ? sentence('race.line-up')
        : sentence('race.lined-up', { cell: formatCell(queuedShot) }),
  };
}

function roundPrompt(race: RaceView, queuedShot: Cell | undefined): Prompt {
  if (race.ending) return { ...describeEnding(race, race.ending), advice: describeNextRound(race) };
  switch (race.state) {
    case 'Lobby':
    case 'Over':
      return lobbyPrompt(race);
    case 'Countdown':
      return {
        headline: sentence('prompt.headline.prepare'),
        tone: 'act',
        news: sentence('race.starts-in', { round: race.round, seconds: race.countdown ?? 1 }),
        advice: sentence('race.fleet-hidden'),
      };
    case 'Aiming':
    case 'Firing':
      return firingPrompt(race, queuedShot);
    case 'Out':
      return {
        headline: sentence('race.headline.out'),
        tone: 'bad',
        news: latestNews(race),
        advice: othersRaceOn(race) ? sentence('race.last-miss') : [],
      };
  }
}

/** `queuedShot` is lined up to follow the reload. */
export function promptOf(race: RaceView, queuedShot?: Cell): Prompt {
  const prompt = roundPrompt(race, queuedShot);
  const { status, error } = race.link;
  if (status === 'connected') return prompt;
  const why = error ? [error] : [];
  const advice = status === 'closed' ? [] : [sentence('race.trying-again')];
  if (race.ending && race.ending.result !== 'none')
    return { ...prompt, advice: [...why, ...advice] };
  const headline = status === 'closed' ? 'race.headline.over' : 'prompt.headline.link-dropped';
  return { headline: sentence(headline), tone: 'bad', news: why, advice };
}
