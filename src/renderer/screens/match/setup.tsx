import { Keyboard, Move, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fleet } from '../../../game/fleet';
import type { Rules } from '../../../game/rules';
import { sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import { useWording } from '../../input/use-wording';
import { Placing } from '../../play/placing/placing';
import { t, toElements, toText } from '../../text/language';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';
import { rulesTitle, describeRules } from '../../text/rules';
import './setup.css';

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

/** Its line is kept while the records are read, so that nothing moves when they have been. */
function Remembered({ fleets }: { fleets: MatchView['remembered'] }): ReactNode {
  const text = fleets?.ok ? sentence('expert-memory.fleets', { count: fleets.value }) : fleets;
  return <p className="setup-panel-memory small muted">{text && toText(text)}</p>;
}

/** The rules, and how ships are moved. */
export function PlacingGuide({ rules }: { rules: Rules }): ReactNode {
  const worded = useWording();
  return (
    <>
      <p className="setup-panel-rules">
        <strong>{t('heading-alone', { heading: rulesTitle(rules.name) })}</strong>
        {t('between-sentences')}
        {describeRules(rules)}
      </p>
      <ul className="gestures">
        <li className="row">
          <Move /> {t('gesture.move')}
        </li>
        <li className="row">
          <RotateCw /> {toElements(worded(sentence('gesture.turn')))}
        </li>
        <li className="gestures-keys row small muted">
          <Keyboard /> <span>{toElements(sentence('gesture.keys'))}</span>
        </li>
      </ul>
    </>
  );
}

/** Placing ships, beside the rules and how it is done. */
export function Setup({ match, fleet }: { match: MatchView; fleet: Fleet }): ReactNode {
  const { opponent, seat, rules, number, savedFleet, remembered } = match;
  const readiness = opponent.ready ? 'setup.opponent-ready' : 'setup.opponent-placing';
  return (
    <Placing rules={rules} fleet={fleet} savedFleet={savedFleet}>
      <header className="row">
        <div className="grow">
          <h2>{t('setup.title')}</h2>
          {!opponent.computer && (
            <p className="setup-panel-readiness small truncated" data-ready={opponent.ready}>
              {toElements(sentence(readiness, { opponent: opponent.name }))}
            </p>
          )}
          {opponent.level === 'expert' && <Remembered fleets={remembered} />}
        </div>
        {seat === 'host' && !opponent.computer && number === 1 && (
          <SendAway guest={opponent.name} />
        )}
      </header>
      <PlacingGuide rules={rules} />
    </Placing>
  );
}
