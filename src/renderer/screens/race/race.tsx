import type { ReactNode } from 'react';
import type { RaceView } from '../../../machine/api/race-view';
import type { Notice } from '../../../machine/api/view';
import { IntentButton } from '../../ui/intent-button';
import { Assurances } from '../../play/security-footer';
import { GameLog } from '../../play/game-log';
import { LinkCard } from '../../play/connection-card';
import { PlayScreen } from '../../layout/play-layout';
import { PromptBar } from '../../play/prompt-bar';
import { VerdictCard } from '../../ui/verdict-badge';
import { announcementsOf } from './announcements';
import { Briefing } from './rules-panel';
import { Muster } from './lobby';
import { describeFinding, namesIn, promptOf } from './prompt';
import { RaceBoard } from './race-board';
import { RaceHeader } from './race-header';
import { Scoreboard } from './scoreboard';
import { useGunnery } from './use-fire-control';
import './race.css';

const OUTLOOK = 'If it is still there, you return to your seat by yourself. Rivals do not wait.';

function RaceLog({ race, notice }: { race: RaceView; notice?: Notice }): ReactNode {
  const { state, round, chat } = race;
  const shots = race.shots.map((shot) => ({ ...shot, by: 'me' as const }));
  // Whoever sits a round out is still writing under an earlier one, and needs no divider.
  const lines = chat?.lines.map((line) => (state === 'Lobby' ? { ...line, match: round } : line));
  return (
    <GameLog
      shots={shots}
      chat={chat && lines && { ...chat, lines }}
      bout="Round"
      number={round}
      notice={notice}
    />
  );
}

export function Race({ race, notice }: { race: RaceView; notice?: Notice }): ReactNode {
  const { state, round, referee, mayStart, link, ending } = race;
  const { held, ...gunnery } = useGunnery(race);
  const inLobby = state === 'Lobby';
  const onFire = gunnery.trigger === 'free' ? gunnery.fire : undefined;

  return (
    <PlayScreen
      state={state}
      header={<RaceHeader race={race} />}
      stations={
        <>
          {inLobby ? <Briefing race={race} /> : <Scoreboard race={race} />}
          {!inLobby || referee === 'alone' ? (
            // A new board for each round takes the focus that Start has just given up.
            <RaceBoard key={round} race={race} held={held} onFire={onFire} />
          ) : round === 0 ? (
            <Muster race={race} />
          ) : (
            <Scoreboard race={race} />
          )}
        </>
      }
      prompt={
        <PromptBar
          view={race}
          commentary={announcementsOf}
          prompt={promptOf(race, held)}
          names={namesIn(race)}
          gunnery={inLobby ? undefined : gunnery}
          notice={notice}
        >
          {mayStart && (inLobby || ending) && (
            <IntentButton intent={{ type: 'start-round' }} className="primary">
              {round === 0 ? 'Start' : 'Next round'}
            </IntentButton>
          )}
        </PromptBar>
      }
    >
      {ending && <VerdictCard verdict={ending.verdict} finding={describeFinding(ending)} />}
      {link.status !== 'connected' && <LinkCard link={link} outlook={OUTLOOK} />}
      <RaceLog race={race} notice={notice} />
      <Assurances link={link} ended={ending !== undefined} />
    </PlayScreen>
  );
}
