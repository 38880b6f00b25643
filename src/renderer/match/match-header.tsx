import type { ReactNode } from 'react';
import type { LinkView, MatchView } from '../../machine/view';
import { IntentButton } from '../controls/intent-button';
import { rulesTitle } from '../controls/rules-words';
import { Toolbar } from '../settings/toolbar';
import { LeaveButton, ResignButton } from './leaving';
import './match-header.css';

const STATUS: Record<LinkView['status'], string> = {
  connected: 'Connected',
  reconnecting: 'Reconnecting',
  closed: 'Disconnected',
};

export function LinkPill({ link: { status, latency } }: { link: LinkView }): ReactNode {
  const timed = status === 'connected' && latency !== undefined;
  return (
    <p className="link-pill small" data-status={status}>
      {STATUS[status]}
      {timed && ` · ${String(Math.max(1, Math.round(latency)))} ms`}
    </p>
  );
}

export function MatchHeader({ match }: { match: MatchView }): ReactNode {
  const { state, score, opponent, rules, number, link, ending } = match;
  return (
    <header className="match-header">
      <h1>Battleship</h1>
      <p className="truncated">
        You <strong>{score.me}</strong> – <strong>{score.opponent}</strong>{' '}
        <bdi>{opponent.name}</bdi>
      </p>
      <p className="match-terms muted truncated">
        {opponent.level && `${opponent.level} level · `}
        {rulesTitle(rules.name)} · match {number}
      </p>
      {!opponent.computer && <LinkPill link={link} />}
      <div className="row">
        {!ending && state !== 'Setup' && state !== 'Start' && <ResignButton />}
        {!ending && <LeaveButton match={match} />}
        {ending && !ending.opponentLeft && (
          <IntentButton intent={{ type: 'pause' }} className="compact">
            Keep for later
          </IntentButton>
        )}
      </div>
      <Toolbar />
    </header>
  );
}
