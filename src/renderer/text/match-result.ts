import { inEnglish } from '../../../locales/english';
import { describeCheat } from '../../game/cheat';
import type { Outcome, Reason } from '../../game/outcome';
import type { Seat } from '../../game/turn';
import type { ResultView } from '../../machine/api/view';
import type { Prompt } from './prompt';

const WHY: Record<ResultView['result'], Record<Reason, string>> = {
  win: {
    sunk: 'You sank their whole fleet.',
    resigned: '{opponent} resigned.',
    left: 'You claimed the win while {opponent} was away or idle.',
    cheated: '{opponent} was caught cheating.',
  },
  lose: {
    sunk: '{opponent} sank your whole fleet.',
    resigned: 'You resigned.',
    left: '{opponent} claimed the win while you were away or idle. It is not scored against you.',
    cheated: 'Your fleet did not pass the check.',
  },
  none: {
    sunk: 'Neither fleet survived.',
    resigned: 'You both resigned.',
    left: 'You both claimed the win, and two claims cancel.',
    cheated: 'Neither fleet passed the check.',
  },
};

const NEXT: Record<ResultView['rematch'], string> = {
  unavailable: '',
  open: 'Another match?',
  asked: 'Waiting for {opponent} to accept the rematch.',
  offered: '{opponent} wants a rematch.',
};

export function describeOutcome(
  outcome: Pick<Outcome, 'result' | 'reason' | 'counts'>,
  anyShots: boolean,
): Omit<Prompt, 'advice'> {
  const { result, reason, counts } = outcome;
  const news = WHY[result][reason];

  if (result === 'win') return { headline: 'Victory', tone: 'good', news };
  if (result === 'none') {
    const why = anyShots ? news : 'The match ended before the first shot.';
    return { headline: 'No result', tone: 'wait', news: why };
  }
  if (reason === 'left') return { headline: 'Win claimed', tone: 'wait', news };
  if (counts) return { headline: 'Defeat', tone: 'bad', news };
  const unproven = `${news} Nothing is scored without proof.`;
  return { headline: 'Win not proven', tone: 'wait', news: unproven };
}

export function endingPrompt(ending: ResultView, anyShots: boolean): Prompt {
  const advice = ending.opponentLeft ? '{opponent} has left.' : NEXT[ending.rematch];
  return { ...describeOutcome(ending, anyShots), advice };
}

export function describeVerdict(
  { verdict, cheat, enemyFleet }: Outcome & Pick<ResultView, 'enemyFleet'>,
  seat: Seat,
): string {
  if (cheat) {
    const liar = cheat.by === seat ? 'Your side' : '{opponent}';
    return `${liar} lied. ${inEnglish(describeCheat(cheat))}`;
  }
  if (verdict === 'verified') return 'Both fleets were legal, and every answer was true.';
  return enemyFleet
    ? 'The check needs both fleets, and yours was not revealed.'
    : '{opponent} has not revealed a fleet, so it could not be checked.';
}
