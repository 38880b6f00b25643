import { useId, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { JoinInfo, LabelledAddress } from '../../machine/api/view';
import { toText, t } from '../text/language';
import { AddressList } from '../ui/address-list';
import { CopyButton } from '../ui/copy-button';
import { Disclosure } from '../ui/disclosure';
import { InvitePhoneButton, type Arrivals } from './invite-phone-button';
import './join-info.css';

const LONGEST_IPV4 = '255.255.255.255:65535';

function BestAddress({ label, address }: LabelledAddress): ReactNode {
  const id = useId();
  return (
    <div className="best-address stack" data-long={address.length > LONGEST_IPV4.length}>
      <div className="row">
        <label htmlFor={id} className="grow">
          {t('hosting.address')}
        </label>
        <span className="label">{toText(label)}</span>
      </div>
      <div className="row">
        <input
          id={id}
          dir="ltr"
          readOnly
          value={address}
          onFocus={(event) => {
            event.target.select();
          }}
        />
        <CopyButton text={address} what={t('hosting.address')} className="primary" />
      </div>
    </div>
  );
}

interface JoinInfoPanelProps {
  invitation: JoinInfo;
  arrivals?: Arrivals;
}

/** The one address that a host sends to a guest. The other ways in are folded beneath it. */
export function JoinInfoPanel({ invitation, arrivals }: JoinInfoPanelProps): ReactNode {
  const { addresses, invite, safetyCode, room, web } = invitation;
  const [best, ...others] = addresses;
  return (
    <>
      {best && <BestAddress {...best} />}
      <div className="other-ways">
        {web && <InvitePhoneButton web={web} arrivals={arrivals} />}
        <Disclosure title={t('hosting.more')}>
          <AddressList
            addresses={[{ label: sentence('address-label.invite'), address: invite }, ...others]}
          />
          {room?.code && (
            <p className="code-row row">
              <span className="label grow">{t('hosting.room-code')}</span>
              <code className="room-code">{room.code}</code>
            </p>
          )}
          <p className="code-row row">
            <span className="label grow">{t('hosting.safety-code')}</span>
            <code className="safety-code">{safetyCode}</code>
          </p>
          <p className="small muted">{t('hosting.safety-code-meaning')}</p>
        </Disclosure>
      </div>
    </>
  );
}
