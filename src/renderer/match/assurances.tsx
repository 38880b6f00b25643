import { LockKeyhole, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchView } from '../../machine/view';

/** Why the player can trust the match. At the end, the verdict speaks for the answers. */
export function Assurances({ match: { link, ending } }: { match: MatchView }): ReactNode {
  if (ending && !link.safetyCode) return null;
  return (
    <footer className="assurances stack small muted">
      {!ending && (
        <p className="row" title="Each answer comes with a proof against the fleet fixed at Ready.">
          <ShieldCheck /> Every answer checked
        </p>
      )}
      {link.safetyCode && (
        <p className="row" title="If your opponent sees the same code, nobody is in between.">
          <LockKeyhole />
          <span>
            Safety code <code>{link.safetyCode}</code>
          </span>
        </p>
      )}
    </footer>
  );
}
