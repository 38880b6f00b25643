import { useState, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { WebInviteView } from '../../machine/api/view';
import { t, toText } from '../text/language';
import { AddressList } from '../ui/address-list';
import { ErrorBanner } from '../ui/alert';
import { Disclosure } from '../ui/disclosure';
import { IntentButton } from '../ui/intent-button';
import { SegmentedControl } from '../ui/segmented-control';
import { phoneLinks, type PhoneLink } from './phone-links';
import { QrCode } from './qr-code';
import './phone-invitation.css';

function Directions({ link: { reach } }: { link: PhoneLink }): ReactNode {
  if (reach === 'computer') return <ErrorBanner text={t('phone.this-computer-only')} />;
  return (
    <ol className="phone-steps">
      <li>{t(`phone.step.${reach}`)}</li>
      <li>{t('phone.step.scan')}</li>
      <li>{t('phone.step.join')}</li>
    </ol>
  );
}

function Failure({ error }: Pick<WebInviteView, 'error'>): ReactNode {
  return (
    <ErrorBanner text={toText([sentence('phone.failed'), ...(error ? [error] : [])])}>
      <IntentButton intent={{ type: 'invite-phone' }} className="compact">
        {t('phone.retry')}
      </IntentButton>
    </ErrorBanner>
  );
}

/** The code that a guest scans, the same link to copy, and what to do with either. */
export function PhoneInvitation({ web }: { web: WebInviteView }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const links = phoneLinks(web.links);
  const link = links.find(({ name }) => name === chosen) ?? links[0];
  const failure = web.status === 'failed' && <Failure error={web.error} />;
  if (!link) return failure || <p role="status">{t('hosting.opening-port')}</p>;

  return (
    <>
      {failure}
      {web.moved && (
        <ErrorBanner text={toText([sentence('phone.moved'), sentence('phone.moved-advice')])} />
      )}
      <div className="phone-invitation">
        <QrCode text={link.url} label={t('phone.code')} />
        <div className="stack">
          {links.length > 1 && (
            <SegmentedControl
              label={t('phone.network')}
              choices={links.map(({ name }) => name)}
              nameOf={(name) => name}
              value={link.name}
              onChange={setChosen}
            />
          )}
          <Directions link={link} />
          <AddressList addresses={[{ label: sentence('phone.link'), address: link.url }]} />
          {link.reach === 'network' && (
            <Disclosure title={t('phone.trouble')}>
              <p className="small muted">{t('phone.trouble-advice')}</p>
            </Disclosure>
          )}
        </div>
      </div>
    </>
  );
}
