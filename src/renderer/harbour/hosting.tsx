import { RadioTower } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { HostingView, Invitation, Notice } from '../../machine/view';
import { AddressList } from '../controls/address-list';
import { Alert } from '../controls/alert';
import { CopyButton } from '../controls/copy-button';
import { IntentButton } from '../controls/intent-button';
import { Harbour } from './harbour';
import { VisibilityLine } from './nearby';
import { RulesChoice } from './rules-choice';
import { Tips } from './tips';

function connectionTips({ port }: Invitation): Record<string, string> {
  return {
    'Same network': 'These addresses work when you share a Wi-Fi or a cable.',
    Firewall: 'Your firewall must allow Battleship to accept connections. Say yes if it asks.',
    'Across the internet': `Forward TCP port ${String(port)} on your router, or share a VPN.`,
  };
}

function Directions({ invitation }: { invitation: Invitation }): ReactNode {
  const { addresses, invite, safetyCode } = invitation;
  const [best, ...others] = addresses;
  const id = useId();
  return (
    <>
      {best && (
        <div className="best-address stack">
          <div className="row">
            <label htmlFor={id} className="grow">
              Your address
            </label>
            <span className="label">{best.label}</span>
          </div>
          <div className="row">
            <input
              id={id}
              readOnly
              value={best.address}
              onFocus={(event) => {
                event.target.select();
              }}
            />
            <CopyButton text={best.address} what={best.label} className="primary" />
          </div>
        </div>
      )}
      <div className="other-addresses">
        <AddressList
          addresses={[
            { label: 'Invite, with the safety code built in', address: invite },
            ...others,
          ]}
        />
      </div>
      <div>
        <p className="row">
          <span className="label grow">Safety code</span>
          <code className="safety-code">{safetyCode}</code>
        </p>
        <p className="small muted">If your friend sees the same code, nobody is in between.</p>
      </div>
    </>
  );
}

export function Hosting(props: { hosting: HostingView; notice?: Notice }): ReactNode {
  const { invitation, rules, visibility } = props.hosting;
  return (
    <Harbour
      title="Host a game"
      lead="Send your friend the address or the invite."
      aside={
        invitation && <Tips title="If they cannot connect" tips={connectionTips(invitation)} />
      }
    >
      {invitation && <Directions invitation={invitation} />}
      <RulesChoice rules={rules} />
      <VisibilityLine visibility={visibility} />
      <Alert notice={props.notice} />
      <div className="row">
        <p role="status" className="progress row grow">
          <RadioTower /> {invitation ? 'Waiting for your friend…' : 'Opening a port…'}
        </p>
        <IntentButton intent={{ type: 'cancel' }}>Cancel</IntentButton>
      </div>
    </Harbour>
  );
}
