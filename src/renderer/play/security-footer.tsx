import { LockKeyhole, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import type { LinkView } from '../../machine/api/view';
import { toElements, t } from '../text/language';
import './security-footer.css';

/** Why the player can trust the game. At the end, the verdict speaks for the answers. */
export function SecurityFooter({ link, ended }: { link: LinkView; ended: boolean }): ReactNode {
  // The card about a dropped link needs the room.
  if (link.status === 'reconnecting' || (ended && !link.safetyCode)) return null;
  return (
    <footer className="security-footer stack small muted">
      {!ended && (
        <p className="row" title={t('security.checked-meaning')}>
          <ShieldCheck /> {t('security.checked')}
        </p>
      )}
      {link.safetyCode && (
        <p className="row" title={t('security.code-meaning')}>
          <LockKeyhole />
          <span>{toElements(sentence('security.code', { digits: link.safetyCode }))}</span>
        </p>
      )}
    </footer>
  );
}
