import { useMemo, useState, type ReactNode } from 'react';
import type { PlayerIndex } from '../../../game/melee/battle';
import { RETURN_SECONDS } from '../../../game/melee/times';
import { sentence } from '../../../game/sentence';
import type { MeleeView } from '../../../machine/api/melee-view';
import type { Notice } from '../../../machine/api/view';
import { HostedRoom } from '../../connect/hosted-room';
import { InternetAccess } from '../../connect/internet-access';
import { PlayLayout } from '../../layout/play-layout';
import { ConnectionCard } from '../../play/connection-card';
import { GameLog } from '../../play/game-log';
import { PromptBar } from '../../play/prompt-bar';
import { StandingsTable } from '../../play/standings-table';
import { useWitnessed } from '../../play/use-witnessed';
import { useActions } from '../../store/use-actions';
import { useIsWebGuest } from '../../store/use-web-guest';
import { t, toElements } from '../../text/language';
import { announcementsOf } from './announcements';
import { Battle } from './battle';
import { fireControlOf } from './fire-control';
import { Lobby, RulesCard } from './lobby';
import { MeleeHeader } from './melee-header';
import { MeleeResultCard } from './melee-result-card';
import { describeDeparture } from './news';
import { isInLobby, standingsOf, type Players } from './players';
import { promptOf } from './prompt';
import { reportsOf } from './reports';
import { useSteadyView } from './use-steady-view';
import { VolleyEntry } from './volley-entry';
import './melee-handheld.css';

interface MeleeProps {
  name: string;
  melee: MeleeView;
  notice: Notice | undefined;
}

/** The rules, and the ways to let in a friend from another home. */
function LobbyCards({ name, melee: { invitation }, notice }: MeleeProps): ReactNode {
  return (
    <>
      <RulesCard />
      {invitation?.internet && (
        <InternetAccess internet={invitation.internet} advice={sentence('melee.internet-advice')} />
      )}
      {invitation && (
        <HostedRoom name={name} room={invitation.room} notice={notice} prompted={false} />
      )}
    </>
  );
}

function Departures({ players }: { players: Players }): ReactNode {
  const news = players.flatMap(describeDeparture);
  if (news.length === 0) return null;
  const tone = players.some(({ out }) => out?.why === 'cheated') ? 'bad' : undefined;
  return (
    <section className="departures card panel" data-tone={tone} aria-label={t('melee.departures')}>
      {toElements(news)}
    </section>
  );
}

export function Melee({ name, melee, notice }: MeleeProps): ReactNode {
  const { state, number, players, volleys, fleet, ending, link, chat } = melee;
  const steady = useSteadyView(melee);
  const fireControl = fireControlOf(melee, useActions());
  const witnessed = useWitnessed(number, !!ending);
  const reports = useMemo(() => reportsOf({ players, volleys }), [players, volleys]);
  const entries = useMemo(
    () => reports.map((one) => <VolleyEntry key={one.number} report={one} players={players} />),
    [reports, players],
  );
  const [enlarged, setEnlarged] = useState<PlayerIndex>();
  const inLobby = isInLobby(melee);
  if (inLobby && enlarged !== undefined) setEnlarged(undefined);
  const aboutServer = inLobby && notice?.about === 'server';
  // In the app, a player who is left alone can gather another melee. A page cannot.
  const needsLink = useIsWebGuest() || !ending;
  const isCutOff = needsLink && link.status !== 'connected';
  const prompt = promptOf(steady, reports[steady.volleys.length - 1]);

  return (
    <PlayLayout
      state={state}
      chat={chat}
      header={<MeleeHeader melee={melee} />}
      boards={
        inLobby ? (
          fleet && <Lobby melee={melee} fleet={fleet} />
        ) : (
          <Battle
            key={number}
            melee={melee}
            reports={reports}
            enlarged={enlarged}
            onEnlarge={setEnlarged}
            onFire={fireControl.fire}
          />
        )
      }
      prompt={
        <PromptBar
          view={steady}
          announce={announcementsOf}
          prompt={ending && isCutOff ? { ...prompt, advice: link.error ?? [] } : prompt}
          fireControl={fireControl}
          notice={aboutServer ? undefined : notice}
        >
          {ending && (
            <MeleeResultCard
              melee={melee}
              ending={ending}
              enlarged={enlarged}
              canRematch={!isCutOff}
              witnessed={witnessed}
            />
          )}
        </PromptBar>
      }
    >
      {isCutOff && (
        <ConnectionCard
          link={link}
          outlook={ending ? undefined : t('melee.outlook', { seconds: RETURN_SECONDS })}
        />
      )}
      {inLobby ? (
        <LobbyCards name={name} melee={melee} notice={aboutServer ? notice : undefined} />
      ) : (
        <StandingsTable standings={standingsOf(melee)} />
      )}
      <Departures players={players} />
      <GameLog shots={entries} chat={chat} unit="melee" number={number} notice={notice} />
    </PlayLayout>
  );
}
