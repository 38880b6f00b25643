import type { Verdict } from '../../../game/outcome';
import { sentence, type Sentence } from '../../../game/sentence';
import type {
  MatchSummary,
  MeleeSummary,
  RecordSummary,
  RoundSummary,
  TwoPlayersSummary,
} from '../../../machine/api/history-view';
import { formatSeconds, formatShortList } from '../../text/format';
import { shownName, t } from '../../text/language';
import { describeOutcome, verdictToTell } from '../../text/match-result';
import type { Prompt } from '../../text/prompt';
import { describeRound, roundVerdictToTell } from '../../text/round-result';
import { rulesLabel } from '../../text/rules';

/** All of a row of History that depends on the kind of record. */
interface RowText {
  readonly who: string;
  readonly level?: string;
  /** That the coach was on. */
  readonly coach?: string;
  readonly rules: string;
  readonly result: Pick<Prompt, 'headline' | 'tone'>;
  /** A word or two more on the result. */
  readonly how?: string;
  readonly verdict: Verdict | undefined;
  /** What deleting it would lose. */
  readonly warning: Sentence;
}

/** That a match does not count, or why it ended with both fleets afloat. The verdict speaks for a cheat. */
function describeEarlyEnd({ result, reason, counts }: MatchSummary): string | undefined {
  if (!counts) return result === 'lose' ? t('history.not-scored') : undefined;
  if (reason === 'resigned')
    return result === 'win' ? t('history.they-resigned') : t('history.you-resigned');
  return reason === 'left' ? t('history.claimed') : undefined;
}

function matchRow(record: MatchSummary): RowText {
  const { opponent, level, rules, shots } = record;
  return {
    who: shownName(opponent),
    level: level && t(`level.${level}`),
    coach: record.coached && t('coached.you'),
    rules: rulesLabel(rules),
    result: describeOutcome(record, opponent, shots > 0),
    how: describeEarlyEnd(record),
    verdict: verdictToTell(record, level !== undefined),
    warning: sentence('history.delete.match', { opponent }),
  };
}

function twoPlayersRow(record: TwoPlayersSummary): RowText {
  const { names, rules, result, reason } = record;
  const pair = { player: names.host, opponent: names.guest };
  const winner = { player: result === 'win' ? names.host : names.guest };
  const isWon = result !== 'none';
  return {
    who: t('two-players.pair', pair),
    coach: record.coached && t('coached.player', { player: names[record.coached] }),
    rules: rulesLabel(rules),
    result: isWon
      ? { headline: sentence('review-result.won', winner), tone: 'good' }
      : { headline: sentence('result.no-result'), tone: 'wait' },
    how: isWon && reason === 'resigned' ? t('two-players.resigned') : undefined,
    verdict: verdictToTell(record, true),
    warning: sentence('two-players.delete', pair),
  };
}

function roundRow(record: RoundSummary): RowText {
  const { rivals, shots, seconds, result } = record;
  const alone = rivals.length === 0;
  return {
    who: alone ? t('race.alone') : formatShortList(rivals.map(shownName)),
    rules: t('race.title'),
    result: describeRound(record, shots, alone),
    how: result === 'win' && seconds !== undefined ? formatSeconds(seconds) : undefined,
    verdict: roundVerdictToTell(record, alone),
    warning: sentence('history.delete.round'),
  };
}

function meleeRow({ rivals, result, place, points, verdict }: MeleeSummary): RowText {
  const standing = { place: place ?? 0, players: rivals.length + 1 };
  return {
    who: formatShortList(rivals.map(shownName)),
    rules: t('way.melee.name'),
    result:
      result === 'win'
        ? { headline: sentence('result.victory'), tone: 'good' }
        : { headline: sentence('melee-review.place', standing), tone: place ? 'wait' : 'bad' },
    how: t('melee.points', { points }),
    verdict,
    warning: sentence('history.delete.melee'),
  };
}

export function rowText(record: RecordSummary): RowText {
  switch (record.kind) {
    case 'match':
      return matchRow(record);
    case 'two-players':
      return twoPlayersRow(record);
    case 'round':
      return roundRow(record);
    case 'melee':
      return meleeRow(record);
  }
}
