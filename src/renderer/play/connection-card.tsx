import { Unplug } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { InternetView, JoinInfo, LinkView } from '../../machine/api/view';
import { InvitePhoneButton } from '../connect/invite-phone-button';
import { useActions } from '../store/use-actions';
import { toText, t } from '../text/language';
import { AddressList } from '../ui/address-list';
import { Disclosure } from '../ui/disclosure';
import { Form } from '../ui/form';
import { describeRoomError } from '../text/room';
import { TextBox } from '../ui/text-box';
import './connection-card.css';

function Redial({ address }: { address: string }): ReactNode {
  const { send } = useActions();
  const [draft, setDraft] = useState(address);
  const id = useId();
  return (
    <Form
      onSubmit={() => {
        send({ type: 'redial', address: draft });
      }}
    >
      <label htmlFor={id}>{t('connection.new-address')}</label>
      <TextBox id={id} dir="ltr" value={draft} onChange={setDraft} />
      <button className="compact">{t('connection.redial')}</button>
    </Form>
  );
}

function NewAddress({ news, address }: { news: string; address: string }): ReactNode {
  return (
    <>
      <p role="alert">{news}</p>
      <AddressList addresses={[{ label: sentence('address-label.moved'), address }]} />
    </>
  );
}

interface RouterNewsProps {
  internet: InternetView;
  portMoved: boolean | undefined;
}

/** For a host whose guest may come through the router, at an address that has not changed. */
function RouterNews({ internet: { status, fault }, portMoved }: RouterNewsProps): ReactNode {
  return (
    <>
      {fault && <p role="alert">{t(`internet.fault.${fault}`)}</p>}
      {portMoved && <p>{t('internet.port-moved')}</p>}
      {status !== 'failed' && (
        <p className="muted">
          {status === 'open' ? t('connection.host-outlook') : t(`internet.status.${status}`)}
        </p>
      )}
    </>
  );
}

/** What a host has to know, and to pass on, for the guest to find it again. */
function HostNews({ invitation }: { invitation: JoinInfo }): ReactNode {
  const { room, internet, moved, addresses } = invitation;
  const error = room && describeRoomError(room);
  const address = addresses[0]?.address ?? '';
  if (room?.moved && error === undefined) {
    return <NewAddress news={t('connection.room-moved')} address={address} />;
  }
  if (internet?.moved && internet.address !== undefined) {
    return <NewAddress news={t('internet.moved')} address={internet.address} />;
  }
  if (!room && internet && internet.status !== 'closed') {
    return <RouterNews internet={internet} portMoved={moved} />;
  }
  if (moved && !room) return <NewAddress news={t('connection.port-moved')} address={address} />;
  return (
    <>
      {error !== undefined && <p role="alert">{error}</p>}
      {moved && <p>{t('connection.port-moved-beside-room')}</p>}
      {!moved && !room?.moved && <p className="muted">{t('connection.host-outlook')}</p>}
    </>
  );
}

/** For a guest who came by a link, and may have lost the page. */
function CodeAgain({ invitation: { web } }: { invitation: JoinInfo }): ReactNode {
  if (!web || (web.status === 'closed' && web.links.length === 0)) return null;
  return (
    <>
      {web.moved && <p role="alert">{t('phone.moved')}</p>}
      <InvitePhoneButton web={web} again />
    </>
  );
}

interface ConnectionCardProps {
  link: LinkView;
  /** What someone who dials is to expect while it is reconnecting. */
  outlook?: string;
}

/** Says that the link is down, and offers what might bring it back. */
export function ConnectionCard({ link, outlook }: ConnectionCardProps): ReactNode {
  const { status, error, address, invitation } = link;
  const reconnecting = status === 'reconnecting';
  return (
    <section
      className="connection-card card panel stack"
      data-tone="bad"
      aria-label={t('connection.label')}
    >
      <h2 className="row">
        <Unplug /> {reconnecting ? t('connection.dropped') : t('connection.closed')}
      </h2>
      {error && <p className="connection-error">{toText(error)}</p>}
      {reconnecting && invitation && <HostNews invitation={invitation} />}
      {reconnecting && invitation && <CodeAgain invitation={invitation} />}
      {reconnecting && !invitation && outlook && <p className="muted">{outlook}</p>}
      {reconnecting && address !== undefined && <Redial address={address} />}
      {reconnecting && invitation && (
        <Disclosure title={t('connection.own-addresses')}>
          <AddressList addresses={invitation.addresses} />
        </Disclosure>
      )}
    </section>
  );
}
