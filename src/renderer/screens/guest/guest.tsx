import { Hash, LogIn, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuestStop, GuestView } from '../../../machine/api/guest-view';
import { MenuLayout } from '../../layout/menu-layout';
import { NameField } from '../../settings/name-field';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';
import { Form } from '../../ui/form';

/** A guest's page has only one game to join, so it names none. */
const JOIN = { type: 'join', address: '' } as const;

function Welcome({ name, guest: { stage, onServer } }: GuestProps): ReactNode {
  const { send } = useActions();
  const isJoining = stage === 'joining';
  return (
    <MenuLayout title={t('app.name')} lead={t('guest.welcome.lead')}>
      <Form
        onSubmit={() => {
          send(JOIN);
        }}
      >
        <NameField name={name} />
        <button className="primary" aria-disabled={isJoining}>
          <LogIn /> {t(isJoining ? 'guest.joining' : 'guest.join')}
        </button>
      </Form>
      <p className="small muted">{t(onServer ? 'guest.caveat.server' : 'guest.caveat.host')}</p>
    </MenuLayout>
  );
}

function Stopped({ stop, onServer }: { stop: GuestStop; onServer: boolean }): ReactNode {
  const { send } = useActions();
  const isWrongCode = onServer && stop === 'wrong-link';
  return (
    <MenuLayout
      title={t(`guest.${stop}.title`)}
      lead={t(`guest.${stop}.text`, { onServer: String(onServer) })}
      isNews
    >
      <button
        type="button"
        className={isWrongCode ? undefined : 'primary'}
        onClick={() => {
          if (stop === 'outdated' || stop === 'wrong-link') location.reload();
          else send(JOIN);
        }}
      >
        <RotateCw /> {t(`guest.${stop}.next`)}
      </button>
      {onServer && stop !== 'other-tab' && (
        <button
          type="button"
          className={isWrongCode ? 'primary' : undefined}
          onClick={() => {
            location.assign('../');
          }}
        >
          <Hash /> {t('guest.other-code')}
        </button>
      )}
    </MenuLayout>
  );
}

interface GuestProps {
  name: string;
  guest: GuestView;
}

/** A guest's page before its game, and after it. */
export function Guest({ name, guest }: GuestProps): ReactNode {
  const { stage, onServer } = guest;
  if (stage === 'welcome' || stage === 'joining') return <Welcome name={name} guest={guest} />;
  return <Stopped stop={stage} onServer={onServer} />;
}
