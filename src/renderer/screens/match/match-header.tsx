import type { ReactNode } from 'react';
import type { MatchView } from '../../../machine/api/view';
import { IntentButton } from '../../ui/intent-button';
import { rulesTitle } from '../../text/rules';
import { LeaveButton } from '../../play/leave-dialog';
import { ConnectionBadge } from '../../play/connection-badge';
import { TitleBar } from '../../layout/title-bar';
import { leavePromptOf } from './leave-prompt';
import { ResignButton } from './resign-button';

export function MatchHeader({ match }: { match: MatchView }): ReactNode {
  const { state, score, opponent, rules, number, link, ending } = match;
  return (
    <TitleBar title="Battleship">
      <p className="truncated">
        You <strong>{score.me}</strong> – <strong>{score.opponent}</strong>{' '}
        <bdi>{opponent.name}</bdi>
      </p>
      <p className="subtitle muted truncated">
        {opponent.level && `${opponent.level} level · `}
        {rulesTitle(rules.name)} · match {number}
      </p>
      {!opponent.computer && <ConnectionBadge link={link} />}
      <div className="row">
        {!ending && state !== 'Setup' && state !== 'Start' && <ResignButton />}
        {ending && !ending.opponentLeft && (
          <IntentButton intent={{ type: 'pause' }} className="compact">
            Keep for later
          </IntentButton>
        )}
        <LeaveButton leavePrompt={leavePromptOf(match)} />
      </div>
    </TitleBar>
  );
}
