import { formatCell } from '../../../game/cell';
import { rulesName } from '../../../game/rules';
import { sentence } from '../../../game/sentence';
import { shipsLeft } from '../../../game/shots';
import type { MatchView } from '../../../machine/api/view';
import { describeVerdict, endingPrompt, isUntold, verdictToTell } from '../../text/match-result';
import { describeMoves } from '../../play/placing/describe-moves';
import { seenWarning } from '../../play/placing/seen-warning';
import {
  freshLines,
  linkNews,
  whenChanged,
  type AnnouncementRule,
} from '../../a11y/announcement-rules';
import { t, toText } from '../../text/language';
import { shownLine } from '../../text/phrases';
import { retryIntroduction, retryStory } from '../../text/retry';
import { describeRules } from '../../text/rules';
import { describeVolley, shotsBy } from '../../text/shots';
import { describeAchievement, storyOf } from './story';

type MatchRule = AnnouncementRule<MatchView>;

const matchTitle: MatchRule = whenChanged(({ number, opponent, rules, retry }) =>
  retry
    ? retryIntroduction(retry)
    : t('spoken.match', { number, opponent: opponent.name, rules: rulesName(rules.name) }),
);

const rulesSummary: MatchRule = whenChanged(({ state, number, rules }) =>
  state === 'Setup' && number === 1 ? describeRules(rules) : undefined,
);

const warning: MatchRule = whenChanged(({ savedFleet }) => savedFleet && seenWarning(savedFleet));

const layout: MatchRule = (before, { state, fleet }) =>
  state === 'Setup' && before?.fleet && fleet ? describeMoves(before.fleet, fleet) : [];

const readiness: MatchRule = (before, { opponent, state }) => {
  const matters = before ? !before.opponent.ready : state === 'Setup';
  return opponent.ready && matters ? [t('spoken.opponent-ready', { opponent: opponent.name })] : [];
};

const shots: MatchRule = (before, after) =>
  before
    ? after.shots.slice(before.shots.length).map((shot) => toText(describeVolley([shot], after)))
    : [];

const lastShip = (whose: 'own' | 'enemy', shooter: 'me' | 'opponent'): MatchRule =>
  whenChanged(({ rules, shots, ending }) => {
    const count = shipsLeft({ rules, shots: shots.filter(({ by }) => by === shooter) });
    return count === 1 && !ending ? t(`banner.left.${whose}`, { count }) : undefined;
  });

const turn: MatchRule = (before, after) => {
  const { state, shotsLeft, rules, aimed, opponent } = after;
  const fresh = before ? after.shots.slice(before.shots.length) : [];
  const entered = before?.state !== state;
  switch (state) {
    case 'Setup':
      return entered ? [t('spoken.arrange')] : [];
    case 'Start':
      return entered ? [t('spoken.in-position', { opponent: opponent.name })] : [];
    case 'Attacking': {
      if (!entered && fresh.length === 0) return [];
      const call = fresh.at(-1)?.by === 'me' ? 'again' : 'first';
      const isSalvo = rules.turn === 'shot-per-ship';
      return [isSalvo ? t(`spoken.salvo.${call}`, { shots: shotsLeft }) : t(`spoken.turn.${call}`)];
    }
    case 'AttackWait': {
      // On a live link the answer follows at once, and names the cell itself.
      const delayed = !before || (entered && after.link.status !== 'connected');
      return delayed && aimed !== undefined
        ? [t('spoken.shot-waits', { cell: formatCell(aimed) })]
        : [];
    }
    case 'Waiting':
      return entered || fresh.some(({ by }) => by === 'me') ? [t('spoken.their-turn')] : [];
    case 'Win':
    case 'Lose':
      return [];
  }
};

const countdown: MatchRule = (before, { wait, ending, opponent }) => {
  const earlier = before?.wait;
  if (!wait) return earlier && !ending ? [t('timer.spoken-stopped')] : [];
  const due = wait.secondsLeft <= 0;
  const isSame = earlier?.reason === wait.reason && earlier.wins === wait.wins;
  if (isSame && earlier.secondsLeft <= 0 === due) return [];
  const claim = wait.wins ? 'win' : 'end';
  const delay = sentence(`timer.reason.${wait.reason}`, { opponent: opponent.name });
  const outlook = due
    ? sentence(`timer.spoken-due.${claim}`)
    : sentence(`timer.spoken-counting.${claim}`, { seconds: Math.ceil(wait.secondsLeft) });
  const absence = wait.absent ? [sentence('timer.absent', { opponent: opponent.name })] : [];
  return [toText([...absence, delay, outlook])];
};

const ownCountdown: MatchRule = (before, { deadline, opponent: { name: opponent } }) => {
  if (!deadline) return [];
  const { reason, secondsLeft: seconds } = deadline;
  const earlier = before?.deadline;
  if (earlier && earlier.secondsLeft > 0 === seconds > 0) return [];
  return seconds > 0
    ? [t(`deadline.spoken-counting.${reason}`, { opponent, seconds })]
    : [t(`deadline.due.${reason}`, { opponent })];
};

const outcome: MatchRule = whenChanged(({ ending, shots, opponent }) => {
  if (!ending || isUntold(ending)) return undefined;
  const prompt = endingPrompt(ending, opponent.name, shots.length > 0);
  return t('headed', { heading: prompt.headline, text: prompt.news });
});

/** A winner's story waits for the expert's figure, so that it is told once. */
const story: MatchRule = whenChanged((match) => {
  const { ending, retry } = match;
  if (ending?.reason !== 'sunk' || !ending.counts) return undefined;
  if (retry) return toText(retryStory(retry, shotsBy(match, 'me').length, ending.result === 'win'));
  const isWhole = ending.result === 'lose' || ending.expertShots !== undefined;
  return isWhole ? toText(storyOf(match, ending).story) : undefined;
});

const verdict: MatchRule = whenChanged(({ ending, seat, opponent }) => {
  const told = ending && verdictToTell(ending, opponent.computer);
  if (!ending || !told) return undefined;
  const heading = sentence(`verdict.title.${told}`);
  return told === 'verified'
    ? t('heading-alone', { heading })
    : t('headed', { heading, text: describeVerdict(ending, seat, opponent.name) });
});

const achievement: MatchRule = whenChanged(
  ({ ending }) => ending?.achievement && toText(describeAchievement(ending.achievement)),
);

const nextStep: MatchRule = whenChanged(
  ({ ending, opponent }) => ending && toText(endingPrompt(ending, opponent.name, true).advice),
);

const ANNOUNCEMENTS = [
  ...[matchTitle, rulesSummary, layout, warning, readiness],
  ...[shots, lastShip('enemy', 'me'), lastShip('own', 'opponent'), turn, countdown, ownCountdown],
  ...[outcome, story, verdict, achievement, nextStep],
];

const chatHeard: MatchRule = (before, { chat, opponent }) =>
  freshLines(before?.chat, chat)
    .filter(({ by }) => by === 'opponent')
    .map(({ text }) => t('chat.heard', { player: opponent.name, text: shownLine(text) }));

/**
 * What a screen reader is told when one View follows another. With none before it, as after a
 * reload, that is how things stand and nothing of how they came about.
 */
export function announcementsOf(before: MatchView | undefined, after: MatchView): string[] {
  const sameMatch = before?.number === after.number ? before : undefined;
  return [
    ...(after.ending?.opponentLeft && !after.link.error ? [] : linkNews(before?.link, after.link)),
    ...ANNOUNCEMENTS.flatMap((rule) => rule(sameMatch, after)),
    ...chatHeard(before, after),
  ];
}
