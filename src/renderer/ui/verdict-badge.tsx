import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../game/outcome';
import { VERDICT_TITLES } from '../text/verdict';

const ICONS = { verified: ShieldCheck, unverified: ShieldQuestionMark, cheated: ShieldAlert };

export const VERDICT_TONES = { verified: 'good', unverified: 'act', cheated: 'bad' } as const;

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const Icon = ICONS[verdict];
  return (
    <>
      <Icon /> {VERDICT_TITLES[verdict]}
    </>
  );
}

interface VerdictCardProps {
  verdict: Verdict;
  /** The verdict in a sentence. */
  finding: ReactNode;
  children?: ReactNode;
}

export function VerdictCard({ verdict, finding, children }: VerdictCardProps): ReactNode {
  return (
    <section className="card panel stack" data-tone={VERDICT_TONES[verdict]} aria-label="Summary">
      <div className="stack" aria-live="polite">
        <h2 className="row">
          <VerdictBadge verdict={verdict} />
        </h2>
        <p>{finding}</p>
      </div>
      {children}
    </section>
  );
}
