import type { ReactNode } from 'react';
import type { RaceView } from '../../../machine/api/race-view';
import { SheetButton } from '../../ui/sheet-button';
import { JoinInfoPanel } from '../../connect/join-info';
import { LeaveButton } from '../../play/leave-dialog';
import { ConnectionBadge } from '../../play/connection-badge';
import { TitleBar } from '../../layout/title-bar';
import { RuleList } from './rules-panel';
import { leavePromptOf } from './leave-prompt';

/** What the lobby showed stays within reach once it has gone. */
export function RaceHeader({ race }: { race: RaceView }): ReactNode {
  const { state, referee, round, link, invitation } = race;
  return (
    <TitleBar title="Battleship">
      <p className="subtitle muted truncated">
        {referee === 'alone' ? 'Race alone' : 'Race'}
        {round > 0 && ` · round ${String(round)}`}
      </p>
      {(referee === 'player' || referee === 'server') && <ConnectionBadge link={link} />}
      <div className="row">
        {state !== 'Lobby' && referee !== 'alone' && (
          <SheetButton title="Rules">
            <RuleList race={race} />
          </SheetButton>
        )}
        {round > 0 && invitation && link.status !== 'closed' && (
          <SheetButton title="Invite">
            <JoinInfoPanel invitation={invitation} />
          </SheetButton>
        )}
        <LeaveButton leavePrompt={leavePromptOf(race)} />
      </div>
    </TitleBar>
  );
}
