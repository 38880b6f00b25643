import { formatCell } from '../../game/cell';
import { formatPlacement } from '../../game/ship';
import type { LinkView, MatchView } from '../../machine/view';
import { rulesInWords } from '../controls/rules-words';
import { counted } from '../controls/wording';
import { DELAYS, claimOf } from '../match/delays';
import { VERDICT_TITLES, describeVerdict, endingPrompt } from '../match/ending';
import { berthOf } from '../match/readback-board';
import { seenWarning } from '../setup/seen-warning';
import { named, tellShot } from './telling';

/** What a change says about one subject. There is no `before` on arriving at a match. */
type Topic = (before: MatchView | undefined, after: MatchView) => string[];

/** A topic that is spoken whenever its sentence becomes a different one. */
const standing =
  (sentenceOf: (match: MatchView) => string | undefined): Topic =>
  (before, after) => {
    const sentence = sentenceOf(after);
    return sentence && sentence !== (before && sentenceOf(before)) ? [sentence] : [];
  };

const billing = standing(
  ({ number, rules }) => `Match ${String(number)} against {opponent}, ${rules.name} rules.`,
);

const briefing = standing(({ state, number, rules }) =>
  state === 'Setup' && number === 1 ? Object.values(rulesInWords(rules)).join(' ') : undefined,
);

const warning = standing(({ drydock }) => drydock && seenWarning(drydock));

const LINK: Record<LinkView['status'], string> = {
  connected: 'The link is back.',
  reconnecting: 'The link dropped. Reconnecting.',
  closed: 'The link closed.',
};

const link: Topic = (before, { link: { status, problem }, ending }) => {
  if (ending?.opponentLeft) return [];
  const changed = status !== (before?.link.status ?? 'connected');
  const explained = problem !== undefined && problem !== before?.link.problem;
  return [...(changed ? [LINK[status]] : []), ...(explained ? [problem] : [])];
};

const layout: Topic = (before, { state, fleet = [] }) => {
  if (state !== 'Setup' || !before?.fleet) return [];
  const was = before.fleet;
  const moved = fleet.filter((ship) => {
    const earlier = was[ship.index];
    return !earlier || formatPlacement(earlier) !== formatPlacement(ship);
  });
  if (moved.length > 1) {
    return [`New layout: ${fleet.map((ship) => `${ship.name} ${berthOf(ship)}`).join(', ')}.`];
  }
  return moved.map((ship) => {
    const verb = was[ship.index]?.orientation === ship.orientation ? 'moved' : 'turned';
    return `${ship.name} ${verb}: ${berthOf(ship)}.`;
  });
};

const readiness: Topic = (before, { opponent, state }) => {
  const matters = before ? !before.opponent.ready : state === 'Setup';
  return opponent.ready && matters ? ['{opponent} is ready.'] : [];
};

const shots: Topic = (before, after) =>
  before ? after.shots.slice(before.shots.length).map((shot) => tellShot(shot, after)) : [];

const turn: Topic = (before, after) => {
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
      const left = rules.turn === 'shot-per-ship' ? `: ${counted(shotsLeft, 'shot')} left` : '';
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

const countdown: Topic = (before, { wait, ending }) => {
  const earlier = before?.wait;
  if (!wait) return earlier && !ending ? ['The countdown has stopped.'] : [];
  const due = wait.secondsLeft <= 0;
  if (earlier?.reason === wait.reason && earlier.secondsLeft <= 0 === due) return [];
  const offer = `You can ${claimOf(wait).toLowerCase()}`;
  const seconds = counted(Math.ceil(wait.secondsLeft), 'second');
  const when = due ? `Time is up. ${offer}, or keep waiting.` : `${offer} in ${seconds}.`;
  return [`${DELAYS[wait.reason]} ${when}`];
};

const outcome = standing(({ ending, shots }) => {
  const prompt = ending && endingPrompt(ending, shots.length > 0);
  return prompt && `${prompt.headline}. ${prompt.news}`;
});

const verdict = standing(({ ending, seat, link }) => {
  if (!ending) return undefined;
  const pending = ending.verdict === 'unverified' && link.status === 'connected';
  if (pending && !ending.opponentLeft) return 'The fleets are not checked yet.';
  return `${VERDICT_TITLES[ending.verdict]}. ${describeVerdict(ending, seat)}`;
});

const sequel = standing(({ ending }) => ending && endingPrompt(ending, true).advice);

const TOPICS = [
  ...[billing, briefing, layout, warning, readiness],
  ...[shots, turn, countdown],
  ...[outcome, verdict, sequel],
];

function chatHeard(before: MatchView | undefined, { chat, opponent }: MatchView): string[] {
  // Unmuting brings back old lines, which are not news.
  if (!before?.chat || !chat || chat.hidden < before.chat.hidden) return [];
  const heard = before.chat.lines.at(-1)?.id ?? 0;
  return chat.lines
    .filter(({ by, id }) => by === 'opponent' && id > heard)
    .map(({ text }) => `${opponent.name} says: ${text}`);
}

/**
 * What a screen reader is told when one View follows another. With none before it, as after a
 * reload, that is how things stand and nothing of how they came about.
 */
export function announcementsOf(before: MatchView | undefined, after: MatchView): string[] {
  const sameMatch = before?.number === after.number ? before : undefined;
  const news = TOPICS.flatMap((topic) => topic(sameMatch, after));
  return [
    ...link(before, after),
    ...news.map((sentence) => named(sentence, after)),
    ...chatHeard(before, after),
  ];
}
