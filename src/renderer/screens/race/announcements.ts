import { inEnglish } from '../../../../locales/english';
import type { RaceLine, RaceView, RacerView } from '../../../machine/api/race-view';
import {
  freshLines,
  linkNews,
  whenChanged,
  type AnnouncementRule,
} from '../../a11y/announcement-rules';
import { signed, withNames } from '../../text/format';
import { VERDICT_TITLES } from '../../text/verdict';
import {
  describeEnding,
  describeRaceVerdict,
  describeNextRound,
  namesIn,
  tellOwnShot,
} from './prompt';
import { FEW_MISSES, countedMisses, raceRules } from './rules-text';

type RaceTopic = AnnouncementRule<RaceView>;

const rulesSummary: RaceTopic = (before, after) => {
  if (!before) {
    const rules = Object.entries(raceRules(after)).map(([title, text]) => `${title}. ${text}`);
    return after.state === 'Lobby' ? rules : [];
  }
  const changed = before.misses !== after.misses && !after.mayStart;
  return changed ? [`${countedMisses(after.misses)} allowed.`] : [];
};

const PRESENCE = { here: 'is back', away: 'is away', left: 'has left' };

/** Of a rival's round, only going out is news: their shots would leave no room for the player's. */
function newsOf(was: RacerView | undefined, now: RacerView): string | undefined {
  if (!was) return 'has joined';
  if (was.presence !== now.presence) return PRESENCE[now.presence];
  return was.part !== 'out' && now.part === 'out' ? 'is out' : undefined;
}

const rivals: RaceTopic = (before, after) => {
  if (!before) return [];
  const find = ({ racers }: RaceView, { id }: RacerView) => racers.find((one) => one.id === id);
  const gone = before.racers
    .filter((racer) => racer.presence !== 'left' && !find(after, racer))
    .map((racer) => ({ ...racer, presence: 'left' as const }));
  return [...after.racers, ...gone].flatMap((racer) => {
    const news = !racer.me && newsOf(find(before, racer), racer);
    return news ? [`${racer.name} ${news}.`] : [];
  });
};

const shots: RaceTopic = (before, { round, shots, missesLeft }) => {
  const fresh = before?.round === round ? shots.slice(before.shots.length) : [];
  const warned = fresh.at(-1)?.result === 'miss' && missesLeft > 0 && missesLeft <= FEW_MISSES;
  return [...fresh.map(tellOwnShot), ...(warned ? [`${countedMisses(missesLeft)} left.`] : [])];
};

const stage: RaceTopic = (before, { state, round, countdown = 1, referee }) => {
  const was = before?.round === round ? before.state : undefined;
  if (state === 'Countdown') {
    if (was !== state) return [`Round ${String(round)} starts in ${String(countdown)}.`];
    return countdown === before?.countdown ? [] : [`${String(countdown)}.`];
  }
  if (state === 'Aiming' && (!was || was === 'Countdown')) return ['Fire at will.'];
  const isOut = state === 'Out' && was !== state && referee !== 'alone';
  return isOut ? ['You are out of misses. Watch the others finish.'] : [];
};

const outcome: RaceTopic = whenChanged((race) => {
  const ending = race.ending && describeEnding(race, race.ending);
  return ending && withNames(`${ending.headline}. ${ending.news}`, namesIn(race));
});

const verdict: RaceTopic = whenChanged(({ ending, link }) => {
  // A winner knows a moment before the fleet is revealed.
  if (!ending || (ending.verdict === 'unverified' && link.status === 'connected')) return undefined;
  return `${VERDICT_TITLES[ending.verdict]}. ${describeRaceVerdict(ending)}`;
});

const total: RaceTopic = whenChanged(({ ending, racers }) => {
  const me = racers.find((racer) => racer.me);
  return ending && me?.points !== undefined ? `Your total is ${signed(me.total)}.` : undefined;
});

const nextStep: RaceTopic = whenChanged((race) => {
  const isWaiting = race.state === 'Lobby' || (race.state === 'Over' && !race.running);
  return isWaiting ? withNames(describeNextRound(race), namesIn(race)) : undefined;
});

function tellLine({ by, from = '', to, text, bounced }: RaceLine): string[] {
  if (by === 'me') return bounced ? [inEnglish(bounced)] : [];
  return [`${from} says${to === undefined ? '' : ' privately'}: ${text}`];
}

const TOPICS = [rulesSummary, shots, stage, rivals, outcome, verdict, total, nextStep];

/** What a screen reader is told when one View of a race follows another. */
export const announcementsOf: RaceTopic = (before, after) => [
  ...linkNews(before?.link, after.link),
  ...TOPICS.flatMap((topic) => topic(before, after)),
  ...freshLines(before?.chat, after.chat).flatMap(tellLine),
];
