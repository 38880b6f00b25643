import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HostingView, JoinInfo, Notice } from '../../../machine/api/view';
import { Alert } from '../../ui/alert';
import { JoinInfoPanel } from '../../connect/join-info';
import { MenuLayout } from '../../layout/menu-layout';
import { MatchRoom } from './match-room';
import { VisibilityLine } from '../../connect/nearby';
import { ProgressRow } from '../../layout/progress-row';
import { RulesChoice } from '../../connect/rules-choice';
import { Tips } from '../../layout/tips';

const ROOM_TIPS = {
  'The whole address': 'They need the server’s address and the code, both in the Address box.',
  'Nothing to set up': 'You both dial out, so no router or firewall needs changing.',
  'Still private': 'The server passes your shots and chat on, but cannot read them.',
};

function connectionTips({ port, room }: JoinInfo): Record<string, string> {
  if (room?.address) return ROOM_TIPS;
  return {
    'Same network': 'These addresses work when you share a Wi-Fi, a cable or a VPN.',
    Firewall: 'Your firewall must allow Battleship to accept connections. Say yes if it asks.',
    'Across the internet': `Go through a server, or forward TCP port ${String(port)} on your router.`,
  };
}

function progressOf(invitation: JoinInfo | undefined): string {
  if (!invitation) return 'Opening a port…';
  return invitation.room?.status === 'reopening'
    ? 'Waiting for the server…'
    : 'Waiting for your friend…';
}

export function Hosting(props: { name: string; hosting: HostingView; notice?: Notice }): ReactNode {
  const { name, hosting, notice } = props;
  const { invitation, rules, visibility } = hosting;
  const aboutServer = notice?.about === 'server';
  return (
    <MenuLayout
      title="Host a game"
      lead="Send your friend the address or the invite."
      aside={
        invitation && (
          <>
            <MatchRoom
              name={name}
              room={invitation.room}
              notice={aboutServer ? notice : undefined}
            />
            <Tips title="If they cannot connect" tips={connectionTips(invitation)} />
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
