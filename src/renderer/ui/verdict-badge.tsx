import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../game/outcome';
import { t } from '../text/language';

const ICONS = { verified: ShieldCheck, unverified: ShieldQuestionMark, cheated: ShieldAlert };

export const VERDICT_TONES = { verified: 'good', unverified: 'act', cheated: 'bad' } as const;

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const Icon = ICONS[verdict];
  return (
    <>
      <Icon /> {t(`verdict.title.${verdict}`)}
    </>
  );
}

interface VerdictCardProps {
  verdict: Verdict;
  /** The verdict in a sentence. */
  explanation: ReactNode;
  children?: ReactNode;
}

export function VerdictCard({ verdict, explanation, children }: VerdictCardProps): ReactNode {
  return (
    <section
      className="card panel stack"
      data-tone={VERDICT_TONES[verdict]}
      aria-label={t('summary.label')}
    >
      <div className="stack" aria-live="polite">
        <h2 className="row">
          <VerdictBadge verdict={verdict} />
        </h2>
        <p>{explanation}</p>
      </div>
      {children}
    </section>
  );
}
