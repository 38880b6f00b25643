import { Keyboard, Move, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence } from '../../../../game/sentence';
import type { MatchView } from '../../../../machine/api/view';
import { t, toElements } from '../../../text/language';
import { ConfirmButton } from '../../../ui/confirm-button';
import { IntentButton } from '../../../ui/intent-button';
import { rulesTitle, describeRules } from '../../../text/rules';

function SendAway({ guest }: { guest: string }): ReactNode {
  return (
    <ConfirmButton
      className="compact"
      question={{
        title: t('send-away.title'),
        text: toElements(sentence('send-away.text', { opponent: guest })),
        cancel: t('send-away.cancel'),
      }}
      choices={
        <IntentButton intent={{ type: 'send-away' }} className="danger">
          {t('send-away.confirm')}
        </IntentButton>
      }
    >
      {t('send-away.button')}
    </ConfirmButton>
  );
}

/** The rules and how to place ships, above the buttons given as children. */
export function SetupPanel(props: { match: MatchView; children: ReactNode }): ReactNode {
  const { opponent, seat, rules, number } = props.match;
  const readiness = opponent.ready ? 'setup.opponent-ready' : 'setup.opponent-placing';
  return (
    <section className="setup-panel panel">
      <header className="row">
        <div className="grow">
          <h2>{t('setup.title')}</h2>
          {!opponent.computer && (
            <p className="setup-panel-readiness small truncated" data-ready={opponent.ready}>
              {toElements(sentence(readiness, { opponent: opponent.name }))}
            </p>
          )}
        </div>
        {seat === 'host' && !opponent.computer && number === 1 && (
          <SendAway guest={opponent.name} />
        )}
      </header>
      <p className="setup-panel-rules">
        <strong>{t('heading-alone', { heading: rulesTitle(rules.name) })}</strong>{' '}
        {describeRules(rules)}
      </p>
      <ul className="gestures">
        <li className="row">
          <Move /> {t('gesture.move')}
        </li>
        <li className="row">
          <RotateCw /> {t('gesture.turn')}
        </li>
        <li className="gestures-keys row small muted">
          <Keyboard /> <span>{toElements(sentence('gesture.keys'))}</span>
        </li>
      </ul>
      {props.children}
    </section>
  );
}
