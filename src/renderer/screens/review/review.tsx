import { useState, type ReactNode } from 'react';
import type { ReviewView } from '../../../machine/api/history-view';
import type { Notice } from '../../../machine/api/view';
import { TextWithNames } from '../../ui/text-with-names';
import { Switch } from '../../ui/switch';
import { formatDateTime } from '../../text/format';
import { PageLayout } from '../../layout/page-layout';
import { VerdictBadge, VERDICT_TONES } from '../../ui/verdict-badge';
import { describeCheck, describeResult, namesIn, titlesOf, type Side } from './result-text';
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
          <TextWithNames text={`${headline}.`} {...namesIn(review)} />
        </strong>{' '}
        <TextWithNames text={news} {...namesIn(review)} />
      </p>
      <p className="subtitle muted">
        {rules.name} rules · {formatDateTime(endedAt)}
      </p>
    </>
  );
}

function Verdict({ review }: { review: ReviewView }): ReactNode {
  const { outcome } = review;
  return (
    <section
      className="verdict row"
      aria-label="Verdict"
      data-tone={VERDICT_TONES[outcome.verdict]}
    >
      <strong className="toned row">
        <VerdictBadge verdict={outcome.verdict} />
      </strong>{' '}
      <p className="muted">
        <TextWithNames text={describeCheck(review)} {...namesIn(review)} />
      </p>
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
      <span className="truncated">
        <TextWithNames text={titlesOf(review, who).shots} {...namesIn(review)} />
      </span>
    </button>
  );

  return (
    <PageLayout title="Review" header={<ResultHeader review={review} />} notice={notice}>
      <main className="review">
        <ReviewBoard key={side} review={review} side={side} step={step} showFleet={showFleet} />
        <div className="analysis">
          <div className="row">
            <div className="segmented-control" role="group" aria-label="Whose shots">
              {choice('me')}
              {choice('opponent')}
            </div>
            {shooting.fleet ? (
              <Switch on={showFleet} onChange={setShowFleet}>
                Show the fleet
              </Switch>
            ) : (
              <p className="small muted">Fleet not revealed</p>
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
