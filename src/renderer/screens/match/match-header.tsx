import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import { IntentButton } from '../../ui/intent-button';
import { rulesTitle } from '../../text/rules';
import { LeaveButton } from '../../play/leave-dialog';
import { ConnectionBadge } from '../../play/connection-badge';
import { RetryHeader } from '../../play/retry';
import { TitleBar } from '../../layout/title-bar';
import { useIsWebGuest } from '../../store/use-web-guest';
import { t, toElements } from '../../text/language';
import { leavePromptOf } from './leave-prompt';
import { ResignButton } from './resign-button';

export function MatchHeader({ match }: { match: MatchView }): ReactNode {
  const { state, score, opponent, rules, number, link, ending, retry } = match;
  const isWebGuest = useIsWebGuest();
  const standing = { mine: score.me, theirs: score.opponent, opponent: opponent.name };
  const terms = { rules: rulesTitle(rules.name), number };
  if (retry && opponent.level) {
    const subtitle = t('retry.match-subtitle', { ...terms, level: t(`level.${opponent.level}`) });
    return <RetryHeader retry={retry} subtitle={subtitle} isOver={!!ending} />;
  }
  return (
    <TitleBar title={t('app.name')}>
      <p className="truncated">{toElements(sentence('match.score', standing))}</p>
      <p className="subtitle muted truncated">
        {opponent.level
          ? t('match.computer-subtitle', { ...terms, level: t(`level.${opponent.level}`) })
          : t('match.subtitle', terms)}
      </p>
      {!opponent.computer && <ConnectionBadge link={link} />}
      <div className="row">
        {!ending && state !== 'Setup' && state !== 'Start' && <ResignButton />}
        {ending && !ending.opponentLeft && !isWebGuest && (
          <IntentButton intent={{ type: 'pause' }} className="compact">
            {t('leave.keep')}
          </IntentButton>
        )}
        <LeaveButton leavePrompt={leavePromptOf(match)} />
      </div>
    </TitleBar>
  );
}
