import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../game/outcome';
import { t } from '../text/language';
import './verdict-badge.css';

const ICONS = { verified: ShieldCheck, unverified: ShieldQuestionMark, cheated: ShieldAlert };
const TONES = { verified: 'good', unverified: 'act', cheated: 'bad' } as const;

/** A verdict in two words. That of a fair game is a small mark, which explains itself on hover. */
export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const Icon = ICONS[verdict];
  return (
    <span
      className="verdict-badge"
      data-tone={TONES[verdict]}
      title={verdict === 'verified' ? t('verdict.all-true') : undefined}
    >
      <Icon /> {t(`verdict.title.${verdict}`)}
    </span>
  );
}

interface VerdictWarningProps {
  verdict: Verdict | undefined;
  /** The verdict in a sentence. */
  explanation: ReactNode;
}

/** Takes space only when something is wrong. */
export function VerdictWarning({ verdict, explanation }: VerdictWarningProps): ReactNode {
  if (!verdict || verdict === 'verified') return null;
  return (
    <section
      className="card panel stack"
      data-tone={TONES[verdict]}
      aria-label={t('verdict.label')}
    >
      <h2>
        <VerdictBadge verdict={verdict} />
      </h2>
      <p>{explanation}</p>
    </section>
  );
}
