import { Unplug } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { inEnglish } from '../../../locales/english';
import { sentence } from '../../game/sentence';
import type { LinkView, RoomView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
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
      <label htmlFor={id}>Host’s address, if it changed</label>
      <TextBox id={id} value={draft} onChange={setDraft} />
      <button className="compact">Try this address</button>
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
      <p role="alert">Your room has a new address. Send it to your opponent.</p>
      <AddressList
        addresses={[{ label: sentence('address-label.moved'), address: room.address }]}
      />
    </>
  );
}

const NOTHING_LOST = 'Nothing is lost. It comes back by itself if it can.';

interface LinkCardProps {
  link: LinkView;
  /** What to expect while it is reconnecting. */
  outlook?: string;
}

/** Says that the link is down, and offers what might bring it back. */
export function ConnectionCard({ link, outlook = NOTHING_LOST }: LinkCardProps): ReactNode {
  const { status, error, address, invitation } = link;
  const mendable = status === 'reconnecting';
  return (
    <section className="connection-card card panel stack" data-tone="bad" aria-label="Link">
      <h2 className="row">
        <Unplug /> {mendable ? 'The link dropped' : 'The link closed'}
      </h2>
      {error && <p>{inEnglish(error)}</p>}
      {mendable && invitation?.room && <RoomNews room={invitation.room} />}
      {mendable && !invitation?.room?.moved && <p className="muted">{outlook}</p>}
      {mendable && address !== undefined && <Redial address={address} />}
      {mendable && invitation && (
        <details>
          <summary>Where to find you</summary>
          <AddressList addresses={invitation.addresses} />
        </details>
      )}
    </section>
  );
}
