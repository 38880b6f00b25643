import { useId, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { JoinInfo } from '../../machine/api/view';
import { toText, t } from '../text/language';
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
              {t('hosting.address')}
            </label>
            <span className="label">{toText(best.label)}</span>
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
            <CopyButton text={best.address} what={toText(best.label)} className="primary" />
          </div>
          {room?.code && (
            <p className="row">
              <span className="label grow">{t('hosting.room-code')}</span>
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
          <span className="label grow">{t('hosting.safety-code')}</span>
          <code className="safety-code">{safetyCode}</code>
        </p>
        <p className="small muted">{t('hosting.safety-code-meaning')}</p>
      </div>
    </>
  );
}
