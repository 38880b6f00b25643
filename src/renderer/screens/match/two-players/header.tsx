import type { ReactNode } from 'react';
import { sentence } from '../../../../game/sentence';
import { SEATS } from '../../../../game/turn';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import { TitleBar } from '../../../layout/title-bar';
import { LeaveButton } from '../../../play/leave-dialog';
import { t, toElements } from '../../../text/language';
import { rulesTitle } from '../../../text/rules';
import { ConfirmButton } from '../../../ui/confirm-button';
import { IntentButton } from '../../../ui/intent-button';
import { leavingTwoPlayers } from './leave-prompt';
import { namesFor } from './seats';

function ResignButton({ names }: Pick<TwoPlayersView, 'names'>): ReactNode {
  return (
    <ConfirmButton
      className="compact"
      question={{
        title: t('two-players.resign.title'),
        text: t('two-players.resign.text'),
        cancel: t('resign.cancel'),
      }}
      choices={SEATS.map((seat) => (
        <IntentButton key={seat} intent={{ type: 'resign-as', seat }} className="danger">
          {t('two-players.resign.confirm', { player: names[seat] })}
        </IntentButton>
      ))}
    >
      {t('resign.button')}
    </ConfirmButton>
  );
}

export function Header({ match }: { match: TwoPlayersView }): ReactNode {
  const { state, names, score, rules, number } = match;
  const standing = { ...namesFor(match, 'host'), first: score.host, second: score.guest };
  return (
    <TitleBar title={t('app.name')}>
      <p className="truncated">{toElements(sentence('two-players.score', standing))}</p>
      <p className="subtitle muted truncated">
        {t('match.subtitle', { rules: rulesTitle(rules.name), number })}
      </p>
      <div className="row">
        {state === 'Attacking' && <ResignButton names={names} />}
        {state === 'Over' && (
          <IntentButton intent={{ type: 'pause' }} className="compact">
            {t('leave.keep')}
          </IntentButton>
        )}
        <LeaveButton leavePrompt={state === 'Over' ? undefined : leavingTwoPlayers()} />
      </div>
    </TitleBar>
  );
}
