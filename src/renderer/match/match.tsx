import type { ReactNode } from 'react';
import type { MatchView, Notice } from '../../machine/view';
import { Setup } from '../setup/setup';
import { Assurances } from './assurances';
import { Battle } from './battle';
import { CoachCard, useCoachHeat } from './coach';
import { GameLog } from './game-log';
import { LinkCard } from './link-card';
import { MatchHeader } from './match-header';
import { PromptBar } from './prompt-bar';
import { EndingActions, Summary } from './summary';
import { TargetForm } from './target-form';
import { WaitCard } from './wait-card';
import './match.css';

export function Match({ match, notice }: { match: MatchView; notice?: Notice }): ReactNode {
  const { state, fleet, link, wait, ending, opponent, coach } = match;
  const heat = useCoachHeat(match);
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
            <Battle match={match} heat={heat} />
          )}
        </div>
        <PromptBar match={match} notice={notice}>
          {ending ? <EndingActions ending={ending} /> : !placing && <TargetForm match={match} />}
        </PromptBar>
      </main>
      {/* Whatever comes and goes does so here, where it cannot move the boards. */}
      <aside>
        {ending && <Summary match={match} ending={ending} />}
        {wait && <WaitCard wait={wait} opponent={opponent.name} />}
        {link.status !== 'connected' && !settled && <LinkCard link={link} />}
        {coach && !ending && <CoachCard on={coach.on} heat={heat} />}
        <GameLog match={match} notice={notice} />
        <Assurances match={match} />
      </aside>
    </div>
  );
}
