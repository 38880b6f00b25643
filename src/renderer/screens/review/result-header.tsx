import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import { t, toElements } from '../../text/language';
import { CoachMark } from '../../ui/coach-mark';
import { VerdictBadge } from '../../ui/verdict-badge';
import type { Findings } from './subject';

export function ResultHeader({ subject }: { subject: Findings }): ReactNode {
  const { headline, tone, news } = subject.result;
  return (
    <>
      <p className="truncated" data-tone={tone}>
        <strong className="toned">
          {toElements(sentence('heading-alone', { heading: headline }))}
        </strong>
        {t('between-sentences')}
        {toElements(news)}
      </p>
      {subject.coach && <CoachMark text={subject.coach} />}
      <p className="subtitle muted truncated">{subject.subtitle}</p>
    </>
  );
}

export function Verdict({ verdict, check }: Findings): ReactNode {
  if (!verdict) return null;
  return (
    <section className="verdict row" aria-label={t('review.verdict')}>
      <VerdictBadge verdict={verdict} />{' '}
      {verdict !== 'verified' && <p className="muted">{toElements(check)}</p>}
    </section>
  );
}
