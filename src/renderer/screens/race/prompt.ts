import { inEnglish } from '../../../../locales/english';
import { formatCell, type Cell } from '../../../game/cell';
import type { Shot } from '../../../game/waters';
import type { RoundResultView, RaceView } from '../../../machine/api/race-view';
import { plural, type Names } from '../../text/format';
import type { Prompt } from '../../text/prompt';
import { describeVolley } from '../../text/shots';

export function namesIn({ racers, ending }: RaceView): Names {
  return {
    host: racers.find(({ host }) => host)?.name ?? 'The host',
    winner: ending?.winner ?? 'A rival',
  };
}

export const tellOwnShot = (shot: Shot): string =>
  describeVolley([{ ...shot, by: 'me' }], [], 'the');

function latestNews({ shots }: RaceView): string {
  const last = shots.at(-1);
  return last ? tellOwnShot(last) : '';
}

/** Who or what the next round waits for. */
export function describeNextRound({ mayStart, running, round, link }: RaceView): string {
  if (link.status !== 'connected') return '';
  if (running) return 'You are in the next round.';
  if (round === 0) return mayStart ? 'Press Start when ready.' : '{host} starts the race.';
  return mayStart ? 'Another round?' : '{host} starts the next round.';
}

function describeNoWinner({ racers, referee }: RaceView): string {
  if (referee === 'alone') return 'You ran out of misses.';
  const stalled = racers.some(({ part, presence }) => part === 'lost' && presence !== 'left');
  return stalled ? 'The referee stopped waiting for a shot.' : 'Everyone is out.';
}

export function describeEnding(race: RaceView, ending: RoundResultView): Omit<Prompt, 'advice'> {
  const alone = race.referee === 'alone';
  if (ending.result === 'win') {
    const news = `You sank the fleet in ${plural(race.shots.length, 'shot')}.`;
    return { headline: 'Victory', tone: 'good', news };
  }
  switch (ending.reason) {
    case 'sunk':
      return { headline: 'Defeat', tone: 'bad', news: '{winner} sank the fleet first.' };
    case 'out':
      return {
        headline: alone ? 'Defeat' : 'No winner',
        tone: 'bad',
        news: describeNoWinner(race),
      };
    case 'cheated':
      return { headline: 'No result', tone: 'bad', news: 'The referee was caught cheating.' };
    case 'left':
      return { headline: 'No result', tone: 'wait', news: 'The round was not finished.' };
  }
}

export function describeRaceVerdict({ cheat, verdict }: RoundResultView): string {
  if (cheat) return `The referee lied. ${inEnglish(cheat.text)}`;
  return verdict === 'verified'
    ? 'The fleet was legal, and every answer to you was true.'
    : 'The referee has not revealed the fleet, so it could not be checked.';
}

function lobbyPrompt(race: RaceView): Prompt {
  const { referee, racers, running, round, mayStart } = race;
  const advice = describeNextRound(race);
  if (running) {
    return { headline: 'Stand by', tone: 'wait', news: `Round ${String(round)} is on.`, advice };
  }
  const here = racers.filter(({ presence }) => presence === 'here').length;
  const company = here > 1 ? `${String(here)} racers are here.` : 'Nobody else is here yet.';
  const news = referee === 'alone' ? 'It is you against the hidden fleet.' : company;
  return mayStart
    ? { headline: 'To stations', tone: 'act', news, advice }
    : { headline: 'Stand by', tone: 'wait', news, advice };
}

function gunPrompt(race: RaceView, held: Cell | undefined): Prompt {
  const { aimed, reloading } = race;
  const news = aimed === undefined ? latestNews(race) : `You fired at ${formatCell(aimed)}.`;
  if (aimed === undefined && !reloading) {
    const advice = 'Pick a cell in enemy waters, or type it.';
    return { headline: 'Fire at will', tone: 'act', news: news || 'The race is on.', advice };
  }
  const advice = held === undefined ? 'Line up your next shot.' : `${formatCell(held)} is next.`;
  return { headline: reloading ? 'Reloading' : 'Shot away', tone: 'wait', news, advice };
}

function roundPrompt(race: RaceView, held: Cell | undefined): Prompt {
  if (race.ending) return { ...describeEnding(race, race.ending), advice: describeNextRound(race) };
  switch (race.state) {
    case 'Lobby':
    case 'Over':
      return lobbyPrompt(race);
    case 'Countdown': {
      const news = `Round ${String(race.round)} starts in ${String(race.countdown ?? 1)}.`;
      return { headline: 'Get ready', tone: 'act', news, advice: 'The fleet is hidden.' };
    }
    case 'Aiming':
    case 'Firing':
      return gunPrompt(race, held);
    case 'Out': {
      const advice = 'That was your last miss. Watch the others finish.';
      return { headline: 'Out', tone: 'bad', news: latestNews(race), advice };
    }
  }
}

/** `held` is the shot that is lined up to follow the reload. */
export function promptOf(race: RaceView, held?: Cell): Prompt {
  const prompt = roundPrompt(race, held);
  const { status } = race.link;
  const error = inEnglish(race.link.error ?? []);
  if (status === 'connected') return prompt;
  const advice = status === 'closed' ? 'Leave when you like.' : 'Trying again.';
  if (race.ending && race.ending.result !== 'none') {
    return { ...prompt, advice: `${error} ${advice}` };
  }
  const headline = status === 'closed' ? 'Race over' : 'Link dropped';
  return { headline, tone: 'bad', news: error, advice };
}
