import type { ReactNode } from 'react';
import type { MatchView, Notice } from '../../../machine/api/view';
import { useWitnessed } from '../../play/use-witnessed';
import { announcementsOf } from './announcements';
import { useActions } from '../../store/use-actions';
import { useIsWebGuest } from '../../store/use-web-guest';
import { SecurityFooter } from '../../play/security-footer';
import { GameLog } from '../../play/game-log';
import { ConnectionCard } from '../../play/connection-card';
import { PlayLayout } from '../../layout/play-layout';
import { UnscoredCard } from '../../play/retry';
import { PromptBar } from '../../play/prompt-bar';
import { t, toElements } from '../../text/language';
import { describeVerdict, isUntold, verdictToTell } from '../../text/match-result';
import { VerdictWarning } from '../../ui/verdict-badge';
import { Setup } from './setup';
import { Battle } from './battle';
import { CoachCard, coachHeat } from './coach';
import { DeadlineCard } from './deadline-card';
import { fireControlOf } from './fire-control';
import { Hint } from './hint';
import { MatchHeader } from './match-header';
import { promptOf } from './prompt';
import { MatchResultCard } from './match-result-card';
import { OpponentTimerCard } from './opponent-timer-card';

export function Match({ match, notice }: { match: MatchView; notice?: Notice }): ReactNode {
  const { state, fleet, link, wait, deadline, ending, opponent, coach, retry } = match;
  const heat = coachHeat(match);
  const fireControl = fireControlOf(match, useActions());
  const prompt = promptOf(match);
  const placing = state === 'Setup';
  // Once the match is settled, an opponent who goes is no longer an error to report. A page has
  // no Home to go back to, so it is told how to play again.
  const isWebGuest = useIsWebGuest();
  const settled = ending && !isWebGuest && (ending.opponentLeft || link.status === 'closed');
  const verdict = ending && verdictToTell(ending, opponent.computer);
  const witnessed = useWitnessed(match.number, !!ending);

  return (
    <PlayLayout
      state={state}
      chat={match.chat}
      opponent={opponent.name}
      header={<MatchHeader match={match} />}
      boards={
        placing ? (
          fleet && <Setup match={match} fleet={fleet} />
        ) : (
          <Battle match={match} heat={heat} onFire={fireControl.fire} />
        )
      }
      prompt={
        <PromptBar
          view={match}
          announce={announcementsOf}
          prompt={ending && isWebGuest && link.error ? { ...prompt, advice: link.error } : prompt}
          fireControl={fireControl}
          notice={notice}
        >
          {ending && !isUntold(ending) && (
            <MatchResultCard match={match} ending={ending} witnessed={witnessed} />
          )}
        </PromptBar>
      }
    >
      {ending && (
        <VerdictWarning
          verdict={verdict}
          explanation={toElements(describeVerdict(ending, match.seat, opponent.name))}
        />
      )}
      {deadline && <DeadlineCard deadline={deadline} opponent={opponent.name} />}
      {wait && <OpponentTimerCard wait={wait} opponent={opponent.name} />}
      {link.status !== 'connected' && !settled && (
        <ConnectionCard link={link} outlook={t('connection.match-outlook')} />
      )}
      {retry && <UnscoredCard retry={retry} />}
      {coach && !ending && <CoachCard on={coach.on} heat={heat} />}
      <Hint match={match} />
      <GameLog
        shots={match.shots}
        chat={match.chat}
        unit="match"
        number={match.number}
        opponent={opponent.name}
        notice={notice}
      />
      <SecurityFooter link={link} verdict={verdict} />
    </PlayLayout>
  );
}
