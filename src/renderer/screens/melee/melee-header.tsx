import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { MeleeView } from '../../../machine/api/melee-view';
import { InternetAccess } from '../../connect/internet-access';
import { JoinInfoPanel } from '../../connect/join-info';
import { TitleBar } from '../../layout/title-bar';
import { LeaveButton } from '../../play/leave-dialog';
import { t } from '../../text/language';
import { SheetButton } from '../../ui/sheet-button';
import { leavePromptOf } from './leave-prompt';
import { isInLobby } from './players';

function subtitleOf(melee: MeleeView): string {
  const { number, volleys, ending } = melee;
  return isInLobby(melee) || ending
    ? t('melee.subtitle', { number })
    : t('melee.volley-subtitle', { number, volley: volleys.length + 1 });
}

/** The lobby's address stays within reach, since a latecomer can wait for the next melee. */
export function MeleeHeader({ melee }: { melee: MeleeView }): ReactNode {
  const { invitation } = melee;
  return (
    <TitleBar title={t('app.name')}>
      <p className="subtitle muted truncated">{subtitleOf(melee)}</p>
      <div className="row">
        {invitation && !isInLobby(melee) && (
          <SheetButton title={t('button.invite')}>
            <JoinInfoPanel invitation={invitation} arrivals={melee.members} />
            {invitation.internet && (
              <InternetAccess
                internet={invitation.internet}
                advice={sentence('melee.internet-advice')}
              />
            )}
          </SheetButton>
        )}
        <LeaveButton leavePrompt={leavePromptOf(melee)} />
      </div>
    </TitleBar>
  );
}
