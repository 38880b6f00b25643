import { Unplug } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { LinkView, RoomView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { toText, t } from '../text/language';
import { AddressList } from '../ui/address-list';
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
      <TextBox id={id} value={draft} onChange={setDraft} />
      <button className="compact">{t('connection.redial')}</button>
    </Form>
  );
}

/** What a host has to know about the room that the guest comes through. */
function RoomNews({ room }: { room: RoomView }): ReactNode {
  const error = describeRoomError(room);
  if (error !== undefined) return <p role="alert">{error}</p>;
  if (!room.moved || room.address === undefined) return null;
  return (
    <>
      <p role="alert">{t('connection.room-moved')}</p>
      <AddressList
        addresses={[{ label: sentence('address-label.moved'), address: room.address }]}
      />
    </>
  );
}

interface ConnectionCardProps {
  link: LinkView;
  /** What to expect while it is reconnecting. */
  outlook: string;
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
      {error && <p>{toText(error)}</p>}
      {reconnecting && invitation?.room && <RoomNews room={invitation.room} />}
      {reconnecting && !invitation?.room?.moved && <p className="muted">{outlook}</p>}
      {reconnecting && address !== undefined && <Redial address={address} />}
      {reconnecting && invitation && (
        <details>
          <summary>{t('connection.own-addresses')}</summary>
          <AddressList addresses={invitation.addresses} />
        </details>
      )}
    </section>
  );
}
