import { useState, type ReactNode } from 'react';
import { rulesName } from '../../../game/rules';
import { sentence } from '../../../game/sentence';
import type { ReviewView } from '../../../machine/api/history-view';
import type { Notice } from '../../../machine/api/view';
import { Switch } from '../../ui/switch';
import { formatDateTime } from '../../text/format';
import { PageLayout } from '../../layout/page-layout';
import { t, toElements } from '../../text/language';
import { VerdictBadge, VERDICT_TONES } from '../../ui/verdict-badge';
import { describeCheck, describeResult, shotsTitle, type Side } from './result-text';
import { HitsChart } from './hits-chart';
import { Stats } from './stats';
import { WorstShots } from './worst-shots';
import { ReviewBoard } from './review-board';
import { Stepper } from './stepper';
import './legend.css';
import './review.css';

function ResultHeader({ review }: { review: ReviewView }): ReactNode {
  const { rules, endedAt } = review;
  const { headline, tone, news } = describeResult(review);
  return (
    <>
      <p className="truncated" data-tone={tone}>
        <strong className="toned">
          {toElements(sentence('heading-alone', { heading: headline }))}
        </strong>{' '}
        {toElements(news)}
      </p>
      <p className="subtitle muted">
        {t('review.subtitle', { rules: rulesName(rules.name), date: formatDateTime(endedAt) })}
      </p>
    </>
  );
}

function Verdict({ review }: { review: ReviewView }): ReactNode {
  const { outcome } = review;
  return (
    <section
      className="verdict row"
      aria-label={t('review.verdict')}
      data-tone={VERDICT_TONES[outcome.verdict]}
    >
      <strong className="toned row">
        <VerdictBadge verdict={outcome.verdict} />
      </strong>{' '}
      <p className="muted">{toElements(describeCheck(review))}</p>
    </section>
  );
}

export function Review({ review, notice }: { review: ReviewView; notice?: Notice }): ReactNode {
  const [side, setSide] = useState<Side>('me');
  const [wanted, setStep] = useState(0);
  const [showFleet, setShowFleet] = useState(false);
  const shooting = review[side];
  const step = Math.min(wanted, shooting.shots.length);

  const choice = (who: Side): ReactNode => (
    <button
      type="button"
      aria-pressed={who === side}
      onClick={() => {
        setSide(who);
      }}
    >
      <span className="truncated">{toElements(shotsTitle(review, who))}</span>
    </button>
  );

  return (
    <PageLayout title={t('review.title')} header={<ResultHeader review={review} />} notice={notice}>
      <main className="review">
        <ReviewBoard key={side} review={review} side={side} step={step} showFleet={showFleet} />
        <div className="analysis">
          <div className="row">
            <div className="segmented-control" role="group" aria-label={t('review.whose')}>
              {choice('me')}
              {choice('opponent')}
            </div>
            {shooting.fleet ? (
              <Switch on={showFleet} onChange={setShowFleet}>
                {t('review.show-fleet')}
              </Switch>
            ) : (
              <p className="small muted">{t('review.no-fleet')}</p>
            )}
          </div>
          <Stats shooting={shooting} exact={review.exact} />
          <HitsChart review={review} side={side} step={step} onStep={setStep} />
          <WorstShots shooting={shooting} step={step} onStep={setStep} />
          <Verdict review={review} />
        </div>
        <Stepper shooting={shooting} exact={review.exact} step={step} onStep={setStep} />
      </main>
    </PageLayout>
  );
}
