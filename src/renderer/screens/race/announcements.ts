import { RACE_RULES } from '../../../game/race';
import { sentence } from '../../../game/sentence';
import { shipsLeft } from '../../../game/shots';
import type { RaceView, RacerView } from '../../../machine/api/race-view';
import {
  freshLines,
  linkNews,
  tellLine,
  whenChanged,
  type AnnouncementRule,
} from '../../a11y/announcement-rules';
import { formatSigned } from '../../text/format';
import { toText, t } from '../../text/language';
import { retryIntroduction, retryStory } from '../../text/retry';
import { describeRaceVerdict } from '../../text/round-result';
import { describeRaceShot } from '../../text/shots';
import { describeEnding, othersRaceOn, describeNextRound, raceVerdictToTell } from './prompt';
import { FEW_MISSES, raceRules } from './rules-text';
import { bestRival, describeNewBest, storyOf } from './story';

type RaceRule = AnnouncementRule<RaceView>;

const retryTitle: RaceRule = whenChanged(({ retry }) => retry && retryIntroduction(retry));

const rulesSummary: RaceRule = (before, after) => {
  if (!before) {
    const rules = raceRules(after).map((rule) => t('headed', rule));
    return after.state === 'Lobby' ? rules : [];
  }
  const changed = before.misses !== after.misses && !after.mayStart;
  return changed ? [t('spoken.misses-allowed', { misses: after.misses })] : [];
};

type News = 'joined' | 'out' | RacerView['presence'];

/** Of a rival's round, only going out is news: their shots would leave no room for the player's. */
function newsOf(was: RacerView | undefined, now: RacerView): News | undefined {
  if (!was) return 'joined';
  if (was.presence !== now.presence) return now.presence;
  return was.part !== 'out' && now.part === 'out' ? 'out' : undefined;
}

const rivals: RaceRule = (before, after) => {
  if (!before) return [];
  const find = ({ racers }: RaceView, { id }: RacerView) => racers.find((one) => one.id === id);
  const gone = before.racers
    .filter((racer) => racer.presence !== 'left' && !find(after, racer))
    .map((racer) => ({ ...racer, presence: 'left' as const }));
  return [...after.racers, ...gone].flatMap((racer) => {
    const news = !racer.me && newsOf(find(before, racer), racer);
    return news ? [t(`spoken.rival.${news}`, { player: racer.name })] : [];
  });
};

const shots: RaceRule = (before, { round, shots, missesLeft }) => {
  const fresh = before?.round === round ? shots.slice(before.shots.length) : [];
  const warned = fresh.at(-1)?.result === 'miss' && missesLeft > 0 && missesLeft <= FEW_MISSES;
  const answers = fresh.map((shot) => toText(describeRaceShot(shot)));
  return warned ? [...answers, t('spoken.misses-left', { misses: missesLeft })] : answers;
};

const lastShip: RaceRule = whenChanged(({ shots, ending }) => {
  const count = shipsLeft({ rules: RACE_RULES, shots });
  return count === 1 && !ending ? t('banner.left.enemy', { count }) : undefined;
});

const stage: RaceRule = (before, after) => {
  const { state, round, countdown = 1 } = after;
  const was = before?.round === round ? before.state : undefined;
  if (state === 'Countdown') {
    if (was !== state) return [t('race.starts-in', { round, seconds: countdown })];
    return countdown === before?.countdown ? [] : [t('spoken.countdown', { seconds: countdown })];
  }
  if (state === 'Aiming' && (!was || was === 'Countdown')) return [t('spoken.fire-at-will')];
  const isOut = state === 'Out' && was !== state && othersRaceOn(after);
  return isOut ? [t('spoken.out')] : [];
};

const outcome: RaceRule = whenChanged((race) => {
  const ending = race.ending && describeEnding(race, race.ending);
  return ending && t('headed', { heading: ending.headline, text: ending.news });
});

/** The clock is spoken only here, once it has stopped. */
const time: RaceRule = whenChanged(({ ending, stopwatch }) =>
  ending?.result === 'win' && stopwatch?.seconds !== undefined
    ? t('race-solo.spoken-time', { seconds: stopwatch.seconds })
    : undefined,
);

/** A winner's story waits for someone to compare them with, so that it is told once. */
const story: RaceRule = whenChanged((race) => {
  const { ending, solo, retry, shots } = race;
  if (retry) return ending && toText(retryStory(retry, shots.length, ending.result === 'win'));
  const told = ending && storyOf(race, ending);
  if (!told || told.mood === 'undecided') return undefined;
  const isWhole = told.mood === 'loss' || (bestRival(race) ?? solo?.par) !== undefined;
  return isWhole ? toText(told.story) : undefined;
});

const newBest: RaceRule = whenChanged((race) => {
  const best = race.ending && describeNewBest(race);
  return best && toText(best);
});

const verdict: RaceRule = whenChanged((race) => {
  const { ending } = race;
  if (!ending || !raceVerdictToTell(race)) return undefined;
  const heading = sentence(`verdict.title.${ending.verdict}`);
  return t('headed', { heading, text: describeRaceVerdict(ending) });
});

const total: RaceRule = whenChanged(({ ending, racers, round, link, retry }) => {
  const me = racers.find((racer) => racer.me);
  const isScored = ending !== undefined && me?.points !== undefined;
  const isFinal = link.status === 'closed' && round > 0;
  if (!me || retry || !(isScored || isFinal)) return undefined;
  const total = formatSigned(me.total);
  return me.wins === undefined
    ? t('spoken.total', { total })
    : t('spoken.wins-and-total', { wins: me.wins, total });
});

const nextStep: RaceRule = whenChanged((race) => {
  const isWaiting = race.state === 'Lobby' || (race.state === 'Over' && !race.running);
  return isWaiting ? toText(describeNextRound(race)) : undefined;
});

const ANNOUNCEMENTS = [
  retryTitle,
  rulesSummary,
  shots,
  lastShip,
  stage,
  rivals,
  outcome,
  time,
  story,
  newBest,
  verdict,
  total,
  nextStep,
];

/** What a screen reader is told when one View of a race follows another. */
export const announcementsOf: RaceRule = (before, after) => [
  ...linkNews(before?.link, after.link),
  ...ANNOUNCEMENTS.flatMap((rule) => rule(before, after)),
  ...freshLines(before?.chat, after.chat).flatMap(tellLine),
];
