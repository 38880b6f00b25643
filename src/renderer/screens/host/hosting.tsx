import { RadioTower } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HostingView, JoinInfo, Notice } from '../../../machine/api/view';
import { Alert } from '../../ui/alert';
import { JoinInfoPanel } from '../../connect/join-info';
import { MenuLayout } from '../../layout/menu-layout';
import { InternetPanel } from './internet-panel';
import { HostedRoom } from '../../connect/hosted-room';
import { VisibilityLine } from '../../connect/nearby';
import { ProgressRow } from '../../layout/progress-row';
import { RulesChoice } from '../../connect/rules-choice';
import { Tips, Tip } from '../../layout/tips';
import { t } from '../../text/language';

function ConnectionTips({ invitation: { room, internet } }: { invitation: JoinInfo }): ReactNode {
  // A failure comes with advice of its own.
  if (internet?.fault || room?.error) return null;
  if (internet?.address && !room?.address) {
    return (
      <Tips title={t('hosting.tips')}>
        <Tip title={t('hosting.tip.firewall.title')} text={t('hosting.tip.firewall.text')} />
        <Tip title={t('hosting.tip.nearby.title')} text={t('hosting.tip.nearby.text')} />
        <Tip title={t('hosting.tip.swap.title')} text={t('hosting.tip.swap.text')} />
      </Tips>
    );
  }
  return room?.address ? (
    <Tips title={t('hosting.tips')}>
      <Tip title={t('hosting.tip.address.title')} text={t('hosting.tip.address.text')} />
      <Tip title={t('hosting.tip.setup.title')} text={t('hosting.tip.setup.text')} />
      <Tip title={t('hosting.tip.private.title')} text={t('hosting.tip.private.text')} />
    </Tips>
  ) : (
    <Tips title={t('hosting.tips')}>
      <Tip title={t('hosting.tip.network.title')} text={t('hosting.tip.network.text')} />
      <Tip title={t('hosting.tip.firewall.title')} text={t('hosting.tip.firewall.text')} />
      <Tip title={t('hosting.tip.internet.title')} text={t('hosting.tip.internet.text')} />
    </Tips>
  );
}

function progressOf(invitation: JoinInfo | undefined): string {
  if (!invitation) return t('hosting.opening-port');
  return invitation.room?.status === 'reopening'
    ? t('hosting.waiting-for-server')
    : t('hosting.waiting-for-friend');
}

export function Hosting(props: { name: string; hosting: HostingView; notice?: Notice }): ReactNode {
  const { name, hosting, notice } = props;
  const { invitation, rules, visibility } = hosting;
  const aboutServer = notice?.about === 'server';
  const [timesSentToServer, setTimesSentToServer] = useState(0);
  return (
    <MenuLayout
      title={t('hosting.title')}
      lead={t('hosting.lead')}
      aside={
        invitation && (
          <>
            {invitation.internet && (
              <InternetPanel
                internet={invitation.internet}
                onUseServer={() => {
                  setTimesSentToServer(timesSentToServer + 1);
                }}
              />
            )}
            <HostedRoom
              key={timesSentToServer}
              prompted={timesSentToServer > 0}
              name={name}
              room={invitation.room}
              notice={aboutServer ? notice : undefined}
            />
            <ConnectionTips invitation={invitation} />
          </>
        )
      }
    >
      {invitation && <JoinInfoPanel invitation={invitation} />}
      <RulesChoice rules={rules} />
      <VisibilityLine visibility={visibility} />
      {!aboutServer && <Alert notice={notice} />}
      <ProgressRow text={progressOf(invitation)} icon={<RadioTower />} />
    </MenuLayout>
  );
}
