import { History, LogIn } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { JoiningView, Notice } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { Alert } from '../../ui/alert';
import { Form } from '../../ui/form';
import { TextBox } from '../../ui/text-box';
import { MenuLayout } from '../../layout/menu-layout';
import { Lobby } from '../../connect/server-lobby';
import { Nearby } from '../../connect/nearby';
import { ProgressRow } from '../../layout/progress-row';
import { Tips, Tip } from '../../layout/tips';
import { t } from '../../text/language';

const EXAMPLE_ADDRESS = '192.168.1.20:47110';

export function Joining(props: { joining: JoiningView; notice?: Notice }): ReactNode {
  const { address, recent, connecting, slow, nearby, lobby } = props.joining;
  const { send } = useActions();
  // What the player types gives way when the View has a new address, as from an invite.
  const [draft, keepDraft] = useState({ over: address, text: address });
  const text = draft.over === address ? draft.text : address;
  const setDraft = (typed: string): void => {
    keepDraft({ over: address, text: typed });
  };
  const id = useId();

  function join(target: string): void {
    if (connecting) return;
    setDraft(target);
    send({ type: 'join', address: target });
  }

  return (
    <MenuLayout
      title={t('joining.title')}
      lead={t('joining.lead')}
      aside={
        <>
          {nearby && <Nearby nearby={nearby} connecting={connecting} onJoin={join} />}
          <Lobby lobby={lobby} connecting={connecting} onJoin={join} />
          {!lobby && (
            <Tips title={t('joining.tips')}>
              <Tip title={t('joining.tip.host.title')} text={t('joining.tip.host.text')} />
              <Tip title={t('joining.tip.distance.title')} text={t('joining.tip.distance.text')} />
            </Tips>
          )}
        </>
      }
    >
      <Form
        onSubmit={() => {
          join(text);
        }}
      >
        <label htmlFor={id}>{t('joining.address')}</label>
        <div className="row">
          <TextBox
            id={id}
            dir="ltr"
            autoFocus
            placeholder={EXAMPLE_ADDRESS}
            value={text}
            onChange={setDraft}
          />
          <button className="primary" aria-disabled={connecting}>
            <LogIn /> {t('joining.join')}
          </button>
        </div>
        <Alert notice={props.notice} />
      </Form>
      {recent.length > 0 && (
        <section className="recent stack">
          <h2>{t('joining.recent')}</h2>
          <ul>
            {recent.map((known) => (
              <li key={known}>
                <button
                  type="button"
                  className="quiet"
                  aria-disabled={connecting}
                  onClick={() => {
                    join(known);
                  }}
                >
                  <History /> <code className="truncated">{known}</code>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <ProgressRow
        text={connecting ? t(slow ? 'joining.slow' : 'joining.connecting') : undefined}
      />
    </MenuLayout>
  );
}
