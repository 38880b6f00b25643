import { useState, type ReactNode } from 'react';
import type { ReviewView } from '../../../machine/api/history-view';
import type { Notice } from '../../../machine/api/view';
import { Sentence } from '../../ui/text-with-names';
import { Switch } from '../../ui/switch';
import { formatMoment } from '../../text/format';
import { Chartroom } from '../../layout/page-layout';
import { Seal, VERDICT_TONES } from '../../ui/verdict-badge';
import { describeCheck, describeResult, namesIn, titlesOf, type Side } from './result-text';
import { CourseChart } from './hits-chart';
import { Findings } from './stats';
import { Giveaways } from './worst-shots';
import { Position } from './review-board';
import { Stepper } from './stepper';
import './legend.css';
import './review.css';

function Billing({ review }: { review: ReviewView }): ReactNode {
  const { rules, endedAt } = review;
  const { headline, tone, news } = describeResult(review);
  return (
    <>
      <p className="truncated" data-tone={tone}>
        <strong className="toned">
          <Sentence text={`${headline}.`} {...namesIn(review)} />
        </strong>{' '}
        <Sentence text={news} {...namesIn(review)} />
      </p>
      <p className="subtitle muted">
        {rules.name} rules · {formatMoment(endedAt)}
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
        <Seal verdict={outcome.verdict} />
      </strong>{' '}
      <p className="muted">
        <Sentence text={describeCheck(review)} {...namesIn(review)} />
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
        <Sentence text={titlesOf(review, who).shots} {...namesIn(review)} />
      </span>
    </button>
  );

  return (
    <Chartroom title="Review" header={<Billing review={review} />} notice={notice}>
      <main className="review">
        <Position key={side} review={review} side={side} step={step} showFleet={showFleet} />
        <div className="analysis">
          <div className="row">
            <div className="segments" role="group" aria-label="Whose shots">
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
          <Findings shooting={shooting} exact={review.exact} />
          <CourseChart review={review} side={side} step={step} onStep={setStep} />
          <Giveaways shooting={shooting} step={step} onStep={setStep} />
          <Verdict review={review} />
        </div>
        <Stepper shooting={shooting} exact={review.exact} step={step} onStep={setStep} />
      </main>
    </Chartroom>
  );
}
