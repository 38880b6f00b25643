import { useState, type ReactNode } from 'react';
import type { ReviewView } from '../../machine/history-view';
import type { Notice } from '../../machine/view';
import { Sentence } from '../controls/sentence';
import { Switch } from '../controls/switch';
import { formatMoment } from '../controls/wording';
import { Chartroom } from '../history/chartroom';
import { describeOutcome, describeVerdict } from '../match/ending';
import { Seal, VERDICT_TONES } from '../play/seal';
import { CourseChart, type Side } from './course-chart';
import { Findings } from './findings';
import { Giveaways } from './giveaways';
import { Position } from './position';
import { Stepper } from './stepper';
import './key.css';
import './review.css';

function Billing({ review: { outcome, me, opponent, rules, endedAt } }: { review: ReviewView }) {
  const { headline, tone, news } = describeOutcome(outcome, me.shots.length > 0);
  return (
    <>
      <p className="truncated" data-tone={tone}>
        <strong className="toned">{headline}.</strong>{' '}
        <Sentence text={news} opponent={opponent.name} />
      </p>
      <p className="subtitle muted">
        {rules.name} rules · {formatMoment(endedAt)}
      </p>
    </>
  );
}

function Verdict({ review: { outcome, seat, me, opponent } }: { review: ReviewView }): ReactNode {
  const text = describeVerdict({ ...outcome, enemyFleet: me.fleet }, seat);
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
        <Sentence text={text} opponent={opponent.name} />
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

  const choice = (who: Side, text: string): ReactNode => (
    <button
      type="button"
      aria-pressed={who === side}
      onClick={() => {
        setSide(who);
      }}
    >
      <span className="truncated">
        <Sentence text={text} opponent={review.opponent.name} />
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
              {choice('me', 'Your shots')}
              {choice('opponent', '{opponent}’s shots')}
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
