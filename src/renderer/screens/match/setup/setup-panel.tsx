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

/** Who the opponent is, the rules and how to place ships, above the buttons given as children. */
export function SetupPanel(props: { match: MatchView; children: ReactNode }): ReactNode {
  const { opponent, seat, rules, number } = props.match;
  return (
    <section className="setup-panel panel">
      <header className="row">
        <div className="grow">
          <p className="setup-panel-opponent truncated">
            <bdi>{opponent.name}</bdi>
          </p>
          <p className="setup-panel-readiness small" data-ready={opponent.ready}>
            {opponent.ready ? t('setup.opponent-ready') : t('setup.opponent-placing')}
          </p>
        </div>
        {seat === 'host' && !opponent.computer && number === 1 && (
          <SendAway guest={opponent.name} />
        )}
      </header>
      <p className="setup-panel-rules">
        <strong>{t('heading-alone', { heading: rulesTitle(rules.name) })}</strong>{' '}
        {describeRules(rules)}
      </p>
      <table className="gestures">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('gesture.mouse')}</th>
            <th scope="col">{t('gesture.keyboard')}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t('gesture.choose')}</th>
            <td>{t('gesture.choose.mouse')}</td>
            <td>
              <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd>
            </td>
          </tr>
          <tr>
            <th scope="row">{t('gesture.move')}</th>
            <td>{t('gesture.move.mouse')}</td>
            <td>{toElements(sentence('gesture.move.keyboard'))}</td>
          </tr>
          <tr>
            <th scope="row">{t('gesture.turn')}</th>
            <td>{t('gesture.turn.mouse')}</td>
            <td>
              <kbd>{t('key.turn')}</kbd>
            </td>
          </tr>
          <tr>
            <th scope="row">{t('gesture.put-back')}</th>
            <td>{t('gesture.put-back.mouse')}</td>
            <td>
              <kbd>{t('key.escape')}</kbd>
            </td>
          </tr>
        </tbody>
      </table>
      {props.children}
    </section>
  );
}
