import { LockKeyhole, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkView } from '../../machine/api/view';
import './security-footer.css';

/** Why the player can trust the game. At the end, the verdict speaks for the answers. */
export function SecurityFooter({ link, ended }: { link: LinkView; ended: boolean }): ReactNode {
  // The card about a dropped link needs the room.
  if (link.status === 'reconnecting' || (ended && !link.safetyCode)) return null;
  return (
    <footer className="security-footer stack small muted">
      {!ended && (
        <p
          className="row"
          title="Each answer comes with a proof against the fleet fixed beforehand."
        >
          <ShieldCheck /> Every answer checked
        </p>
      )}
      {link.safetyCode && (
        <p className="row" title="If the other side sees the same code, nobody is in between.">
          <LockKeyhole />
          <span>
            Safety code <code>{link.safetyCode}</code>
          </span>
        </p>
      )}
    </footer>
  );
}
