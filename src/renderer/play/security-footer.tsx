import type { ReactNode } from 'react';
import type { Verdict } from '../../game/outcome';
import type { LinkView } from '../../machine/api/view';
import { t } from '../text/language';
import { Disclosure } from '../ui/disclosure';
import { VerdictBadge } from '../ui/verdict-badge';
import './security-footer.css';

interface SecurityFooterProps {
  link: LinkView;
  verdict: Verdict | undefined;
}

/** One quiet line in a game with other people: the safety code, folded, and the mark of a fair game. */
export function SecurityFooter({ link, verdict }: SecurityFooterProps): ReactNode {
  // The card about a dropped link needs the room.
  const code = link.status === 'reconnecting' ? undefined : link.safetyCode;
  if (!code && verdict !== 'verified') return null;
  return (
    <footer className="security-footer small muted">
      {code && (
        <Disclosure title={t('security.code')}>
          <code>{code}</code>
          <p>{t('security.code-meaning')}</p>
        </Disclosure>
      )}
      {verdict === 'verified' && <VerdictBadge verdict={verdict} />}
    </footer>
  );
}
