import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { RaceView } from '../../../machine/api/race-view';
import type { Notice } from '../../../machine/api/view';
import { useWitnessed } from '../../play/use-witnessed';
import { IntentButton } from '../../ui/intent-button';
import { SecurityFooter } from '../../play/security-footer';
import { GameLog } from '../../play/game-log';
import { ConnectionCard } from '../../play/connection-card';
import { InternetAccess } from '../../connect/internet-access';
import { PlayLayout } from '../../layout/play-layout';
import { PromptBar } from '../../play/prompt-bar';
import { UnscoredCard } from '../../play/retry';
import { t, toText } from '../../text/language';
import { describeRaceVerdict } from '../../text/round-result';
import { VerdictWarning } from '../../ui/verdict-badge';
import { announcementsOf } from './announcements';
import { RulesPanel } from './rules-panel';
import { RaceLobby } from './lobby';
import { promptOf, raceVerdictToTell } from './prompt';
import { RaceBoard } from './race-board';
import { RaceHeader } from './race-header';
import { RoundResultCard } from './round-result-card';
import { Scoreboard } from './scoreboard';
import { useFireControl } from './use-fire-control';
import './race.css';
import './race-handheld.css';

function RaceLog({ race, notice }: { race: RaceView; notice?: Notice }): ReactNode {
  const { state, round, chat } = race;
  const shots = race.shots.map((shot) => ({ ...shot, by: 'me' as const }));
  // Whoever sits a round out is still writing under an earlier one, and needs no divider.
  const lines = chat?.lines.map((line) => (state === 'Lobby' ? { ...line, match: round } : line));
  return (
    <GameLog
      shots={shots}
      chat={chat && lines && { ...chat, lines }}
      unit="round"
      number={round}
      notice={notice}
    />
  );
}

export function Race({ race, notice }: { race: RaceView; notice?: Notice }): ReactNode {
  const { state, round, referee, mayStart, link, ending } = race;
  const { queuedShot, ...fireControl } = useFireControl(race);
  const witnessed = useWitnessed(round, !!ending);
  const internet = race.invitation?.internet;
  const verdict = raceVerdictToTell(race);
  const inLobby = state === 'Lobby';
  const onFire = fireControl.fireButton === 'free' ? fireControl.fire : undefined;

  return (
    <PlayLayout
      state={state}
      chat={race.chat}
      header={<RaceHeader race={race} />}
      boards={
        <>
          {inLobby ? <RulesPanel race={race} /> : <Scoreboard race={race} />}
          {!inLobby || referee === 'alone' ? (
            // A new board for each round takes the focus that Start has just given up.
            <RaceBoard key={round} race={race} queuedShot={queuedShot} onFire={onFire} />
          ) : round === 0 ? (
            <RaceLobby race={race} />
          ) : (
            <Scoreboard race={race} />
          )}
        </>
      }
      prompt={
        <PromptBar
          view={race}
          announce={announcementsOf}
          prompt={promptOf(race, queuedShot)}

          fireControl={inLobby ? undefined : fireControl}
          notice={notice}
        >
          {ending && (
            <RoundResultCard key={round} race={race} ending={ending} witnessed={witnessed} />
          )}
          {mayStart && inLobby && (
            <IntentButton intent={{ type: 'start-round' }} className="primary">
              <Play /> {round === 0 ? t('button.start') : t('race.next-round')}
            </IntentButton>
          )}
        </PromptBar>
      }
    >
      {ending && (
        <VerdictWarning verdict={verdict} explanation={toText(describeRaceVerdict(ending))} />
      )}
      {link.status !== 'connected' && (
        <ConnectionCard link={link} outlook={t('connection.race-outlook')} />
      )}
      {round === 0 && internet && (
        <InternetAccess advice={sentence('internet.race-advice')} internet={internet} />
      )}
      {race.retry && <UnscoredCard retry={race.retry} />}
      <RaceLog race={race} notice={notice} />
      <SecurityFooter link={link} verdict={verdict} />
    </PlayLayout>
  );
}
