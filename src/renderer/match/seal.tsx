import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../game/outcome';
import { VERDICT_TITLES } from './ending';

const ICONS = { verified: ShieldCheck, unverified: ShieldQuestionMark, cheated: ShieldAlert };

export const VERDICT_TONES = { verified: 'good', unverified: 'act', cheated: 'bad' } as const;

export function Seal({ verdict }: { verdict: Verdict }): ReactNode {
  const Icon = ICONS[verdict];
  return (
    <>
      <Icon /> {VERDICT_TITLES[verdict]}
    </>
  );
}
