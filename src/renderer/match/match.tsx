import type { ReactNode } from 'react';
import type { MatchView, Notice } from '../../machine/view';
import { announcementsOf } from '../access/announcements';
import { useActions } from '../actions';
import { Setup } from '../setup/setup';
import { Assurances } from './assurances';
import { Battle } from './battle';
import { CoachCard, useCoachHeat } from './coach';
import { GameLog } from './game-log';
import { gunneryOf } from './gunnery';
import { LinkCard } from './link-card';
import { MatchHeader } from './match-header';
import { promptOf } from './prompt';
import { PromptBar } from './prompt-bar';
import { EndingActions, Summary } from './summary';
import { WaitCard } from './wait-card';
import './match.css';

export function Match({ match, notice }: { match: MatchView; notice?: Notice }): ReactNode {
  const { state, fleet, link, wait, ending, opponent, coach } = match;
  const heat = useCoachHeat(match);
  const gunnery = gunneryOf(match, useActions());
  const placing = state === 'Setup';
  // Once the match is settled, an opponent who goes is no longer a fault to be mended.
  const settled = ending && (ending.opponentLeft || link.status === 'closed');

  return (
    <div className="match" data-state={state}>
      <MatchHeader match={match} />
      <main>
        <div className="stations">
          {placing ? (
            fleet && <Setup match={match} fleet={fleet} />
          ) : (
            <Battle match={match} heat={heat} onFire={gunnery.fire} />
          )}
        </div>
        <PromptBar
          view={match}
          commentary={announcementsOf}
          prompt={promptOf(match)}
          names={{ opponent: opponent.name }}
          gunnery={gunnery}
          notice={notice}
        >
          {ending && <EndingActions ending={ending} />}
        </PromptBar>
      </main>
      {/* Whatever comes and goes does so here, where it cannot move the boards. */}
      <aside>
        {ending && <Summary match={match} ending={ending} />}
        {wait && <WaitCard wait={wait} opponent={opponent.name} />}
        {link.status !== 'connected' && !settled && <LinkCard link={link} />}
        {coach && !ending && <CoachCard on={coach.on} heat={heat} />}
        <GameLog
          shots={match.shots}
          chat={match.chat}
          bout="Match"
          number={match.number}
          opponent={opponent.name}
          notice={notice}
        />
        <Assurances link={link} ended={ending !== undefined} />
      </aside>
    </div>
  );
}
