import { useId, type ReactNode } from 'react';
import { inEnglish } from '../../../locales/english';
import { sentence } from '../../game/sentence';
import type { JoinInfo } from '../../machine/api/view';
import { AddressList } from '../ui/address-list';
import { CopyButton } from '../ui/copy-button';
import './join-info.css';

/** What a host sends, or reads aloud, to a guest. */
export function JoinInfoPanel({ invitation }: { invitation: JoinInfo }): ReactNode {
  const { addresses, invite, safetyCode, room } = invitation;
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
            <span className="label">{inEnglish(best.label)}</span>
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
            <CopyButton text={best.address} what={inEnglish(best.label)} className="primary" />
          </div>
          {room?.code && (
            <p className="row">
              <span className="label grow">Room code</span>
              <code className="room-code display">{room.code}</code>
            </p>
          )}
        </div>
      )}
      <div className="other-addresses">
        <AddressList
          addresses={[{ label: sentence('address-label.invite'), address: invite }, ...others]}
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
