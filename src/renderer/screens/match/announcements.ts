import { formatCell } from '../../../game/cell';
import { formatPlacement } from '../../../game/ship';
import type { MatchView } from '../../../machine/api/view';
import { rulesInWords } from '../../text/rules';
import { plural } from '../../text/format';
import { DELAYS, claimOf } from './opponent-timer-text';
import { describeVerdict, endingPrompt } from '../../text/match-result';
import { describePlacement } from '../../commands/describe-board';
import { VERDICT_TITLES } from '../../text/verdict';
import { seenWarning } from './setup/seen-warning';
import { withOpponentName, announceShot } from './shot-text';
import {
  freshLines,
  linkNews,
  whenChanged,
  type AnnouncementRule,
} from '../../a11y/announcement-rules';

type MatchTopic = AnnouncementRule<MatchView>;

const matchTitle: MatchTopic = whenChanged(
  ({ number, rules }) => `Match ${String(number)} against {opponent}, ${rules.name} rules.`,
);

const rulesSummary: MatchTopic = whenChanged(({ state, number, rules }) =>
  state === 'Setup' && number === 1 ? Object.values(rulesInWords(rules)).join(' ') : undefined,
);

const warning: MatchTopic = whenChanged(({ savedFleet }) => savedFleet && seenWarning(savedFleet));

const layout: MatchTopic = (before, { state, fleet = [] }) => {
  if (state !== 'Setup' || !before?.fleet) return [];
  const was = before.fleet;
  const moved = fleet.filter((ship) => {
    const earlier = was[ship.index];
    return !earlier || formatPlacement(earlier) !== formatPlacement(ship);
  });
  if (moved.length > 1) {
    return [
      `New layout: ${fleet.map((ship) => `${ship.name} ${describePlacement(ship)}`).join(', ')}.`,
    ];
  }
  return moved.map((ship) => {
    const verb = was[ship.index]?.orientation === ship.orientation ? 'moved' : 'turned';
    return `${ship.name} ${verb}: ${describePlacement(ship)}.`;
  });
};

const readiness: MatchTopic = (before, { opponent, state }) => {
  const matters = before ? !before.opponent.ready : state === 'Setup';
  return opponent.ready && matters ? ['{opponent} is ready.'] : [];
};

const shots: MatchTopic = (before, after) =>
  before ? after.shots.slice(before.shots.length).map((shot) => announceShot(shot, after)) : [];

const turn: MatchTopic = (before, after) => {
  const { state, shotsLeft, rules, aimed } = after;
  const fresh = before ? after.shots.slice(before.shots.length) : [];
  const entered = before?.state !== state;
  switch (state) {
    case 'Setup':
      return entered ? ['Arrange your fleet, then press Ready. Type help in the Target box.'] : [];
    case 'Start':
      return entered ? ['Your fleet is in position. Waiting for {opponent}.'] : [];
    case 'Attacking': {
      if (!entered && fresh.length === 0) return [];
      const call = fresh.at(-1)?.by === 'me' ? 'Fire again' : 'Your turn';
      const left = rules.turn === 'shot-per-ship' ? `: ${plural(shotsLeft, 'shot')} left` : '';
      return [`${call}${left}.`];
    }
    case 'AttackWait': {
      // On a live link the answer follows at once, and names the cell itself.
      const delayed = !before || (entered && after.link.status !== 'connected');
      return delayed && aimed !== undefined
        ? [`Your shot at ${formatCell(aimed)} waits for its answer.`]
        : [];
    }
    case 'Waiting':
      return entered || fresh.some(({ by }) => by === 'me') ? ['Their turn.'] : [];
    case 'Win':
    case 'Lose':
      return [];
  }
};

const countdown: MatchTopic = (before, { wait, ending }) => {
  const earlier = before?.wait;
  if (!wait) return earlier && !ending ? ['The countdown has stopped.'] : [];
  const due = wait.secondsLeft <= 0;
  if (earlier?.reason === wait.reason && earlier.secondsLeft <= 0 === due) return [];
  const offer = `You can ${claimOf(wait).toLowerCase()}`;
  const seconds = plural(Math.ceil(wait.secondsLeft), 'second');
  const when = due ? `Time is up. ${offer}, or keep waiting.` : `${offer} in ${seconds}.`;
  return [`${DELAYS[wait.reason]} ${when}`];
};

const outcome: MatchTopic = whenChanged(({ ending, shots }) => {
  const prompt = ending && endingPrompt(ending, shots.length > 0);
  return prompt && `${prompt.headline}. ${prompt.news}`;
});

const verdict: MatchTopic = whenChanged(({ ending, seat, link }) => {
  if (!ending) return undefined;
  const pending = ending.verdict === 'unverified' && link.status === 'connected';
  if (pending && !ending.opponentLeft) return 'The fleets are not checked yet.';
  return `${VERDICT_TITLES[ending.verdict]}. ${describeVerdict(ending, seat)}`;
});

const nextStep: MatchTopic = whenChanged(
  ({ ending }) => ending && endingPrompt(ending, true).advice,
);

const TOPICS = [
  ...[matchTitle, rulesSummary, layout, warning, readiness],
  ...[shots, turn, countdown],
  ...[outcome, verdict, nextStep],
];

const chatHeard: MatchTopic = (before, { chat, opponent }) =>
  freshLines(before?.chat, chat)
    .filter(({ by }) => by === 'opponent')
    .map(({ text }) => `${opponent.name} says: ${text}`);

/**
 * What a screen reader is told when one View follows another. With none before it, as after a
 * reload, that is how things stand and nothing of how they came about.
 */
export function announcementsOf(before: MatchView | undefined, after: MatchView): string[] {
  const sameMatch = before?.number === after.number ? before : undefined;
  const news = TOPICS.flatMap((topic) => topic(sameMatch, after));
  return [
    ...(after.ending?.opponentLeft ? [] : linkNews(before?.link, after.link)),
    ...news.map((sentence) => withOpponentName(sentence, after)),
    ...chatHeard(before, after),
  ];
}
