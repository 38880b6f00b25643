import type { ReactNode } from 'react';
import type { MatchView } from '../../../../machine/api/view';
import { ConfirmButton } from '../../../ui/confirm-button';
import { IntentButton } from '../../../ui/intent-button';
import { rulesInWords, rulesTitle } from '../../../text/rules';
import { TextWithNames } from '../../../ui/text-with-names';

function SendAway({ guest }: { guest: string }): ReactNode {
  const text = '{opponent} loses the seat, and you go back to waiting for a guest.';
  return (
    <ConfirmButton
      className="compact"
      question={{
        title: 'Not who you invited?',
        text: <TextWithNames text={text} opponent={guest} />,
        cancel: 'Let them stay',
      }}
      choices={
        <IntentButton intent={{ type: 'send-away' }} className="danger">
          Yes, send them away
        </IntentButton>
      }
    >
      Send away
    </ConfirmButton>
  );
}

/** Who the opponent is, the rules and how to place ships, above the buttons given as children. */
export function SetupPanel(props: { match: MatchView; children: ReactNode }): ReactNode {
  const { opponent, seat, rules, number } = props.match;
  const { fleet, touching, turn } = rulesInWords(rules);
  return (
    <section className="setup-panel panel">
      <header className="row">
        <div className="grow">
          <p className="setup-panel-opponent truncated">
            <bdi>{opponent.name}</bdi>
          </p>
          <p className="setup-panel-readiness small" data-ready={opponent.ready}>
            {opponent.ready ? 'Fleet in position' : 'Still placing ships'}
          </p>
        </div>
        {seat === 'host' && !opponent.computer && number === 1 && (
          <SendAway guest={opponent.name} />
        )}
      </header>
      <p className="setup-panel-rules">
        <strong>{rulesTitle(rules.name)}.</strong> {fleet} {touching} {turn}
      </p>
      <table className="gestures">
        <thead>
          <tr>
            <td />
            <th scope="col">Mouse</th>
            <th scope="col">Keyboard</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Choose</th>
            <td>Point at a ship</td>
            <td>
              <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd>
            </td>
          </tr>
          <tr>
            <th scope="row">Move</th>
            <td>Drag it</td>
            <td>
              <kbd>Enter</kbd> lifts, drops
            </td>
          </tr>
          <tr>
            <th scope="row">Turn</th>
            <td>Click it</td>
            <td>
              <kbd>R</kbd>
            </td>
          </tr>
          <tr>
            <th scope="row">Put back</th>
            <td>Drop outside</td>
            <td>
              <kbd>Esc</kbd>
            </td>
          </tr>
        </tbody>
      </table>
      {props.children}
    </section>
  );
}
