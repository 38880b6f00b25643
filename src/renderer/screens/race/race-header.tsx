import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { RaceView } from '../../../machine/api/race-view';
import { SheetButton } from '../../ui/sheet-button';
import { JoinInfoPanel } from '../../connect/join-info';
import { VisibilityLine } from '../../connect/nearby';
import { LeaveButton } from '../../play/leave-dialog';
import { ConnectionBadge } from '../../play/connection-badge';
import { InternetAccess } from '../../connect/internet-access';
import { RetryHeader } from '../../play/retry';
import { TitleBar } from '../../layout/title-bar';
import { t } from '../../text/language';
import { RuleList } from './rules-panel';
import { SendAway } from './send-away';
import { leavePromptOf } from './leave-prompt';

/** What the lobby showed stays within reach once it has gone. */
export function RaceHeader({ race }: { race: RaceView }): ReactNode {
  const { state, referee, round, link, invitation, visibility, retry } = race;
  const kind = t(referee === 'alone' ? 'race.alone' : 'race.title');
  if (retry) return <RetryHeader retry={retry} subtitle={kind} isOver={state === 'Over'} />;
  return (
    <TitleBar title={t('app.name')}>
      <p className="subtitle muted truncated">
        {round > 0 ? t('race.round-subtitle', { race: kind, round }) : kind}
      </p>
      {(referee === 'player' || referee === 'server') && <ConnectionBadge link={link} />}
      <div className="row">
        {state !== 'Lobby' && (
          <SheetButton title={t('rules.label')}>
            <RuleList race={race} />
          </SheetButton>
        )}
        {round > 0 && invitation && link.status !== 'closed' && (
          <SheetButton title={t('button.invite')}>
            <JoinInfoPanel invitation={invitation} arrivals={race.racers} />
            {visibility && <VisibilityLine visibility={visibility} />}
            {invitation.internet && (
              <InternetAccess
                advice={sentence('internet.race-advice')}
                internet={invitation.internet}
              />
            )}
          </SheetButton>
        )}
        <SendAway race={race} />
        <LeaveButton leavePrompt={leavePromptOf(race)} />
      </div>
    </TitleBar>
  );
}
