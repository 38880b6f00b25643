import { useState, type ReactNode } from 'react';
import type { RatedReview, ReviewView } from '../../../machine/api/history-view';
import type { Notice } from '../../../machine/api/view';
import { Switch } from '../../ui/switch';
import { PageLayout } from '../../layout/page-layout';
import { HabitsButton } from '../../play/habits';
import { t, toElements } from '../../text/language';
import { ResultHeader, Verdict } from './result-header';
import { matchSubject } from './result-text';
import { roundSubject } from './round-subject';
import { isOpenedFile, otherSide, type Shooter, type Side, type Subject } from './subject';
import { Lessons } from './lessons';
import { Placement } from './placement';
import { ScoreCard } from './score-card';
import { LostShotsChart, WinChart } from './charts';
import { RetryButton } from './retry-button';
import { ReviewBoard } from './review-board';
import { shotCaption } from './shot-text';
import { Stepper } from './stepper';
import './legend.css';
import './review.css';
import './review-zoomed.css';

function subjectOf(review: ReviewView<RatedReview>): Subject {
  switch (review.recordKind) {
    case 'match':
      return matchSubject(review);
    case 'round':
      return roundSubject(review);
  }
}

const isOwnMatch = (review: RatedReview): boolean =>
  review.recordKind === 'match' && !review.twoPlayers && !isOpenedFile(review);

export function Review({
  review,
  notice,
}: {
  review: ReviewView<RatedReview>;
  notice?: Notice;
}): ReactNode {
  const [side, setSide] = useState<Side>(review.retriedFrom?.side ?? 'me');
  const [wanted, setStep] = useState(review.retriedFrom?.step ?? 0);
  const [showFleet, setShowFleet] = useState(false);
  const subject = subjectOf(review);
  const { shooters } = subject;
  const shooter = shooters.find((one) => one.side === side) ?? shooters[0];
  const { shooting } = shooter;
  const step = Math.min(wanted, shooting.shots.length);
  const byExpert =
    review.recordKind === 'match' && review.level === 'expert' && side === 'opponent';

  const choice = ({ side: who, title }: Shooter): ReactNode => (
    <button
      key={who}
      type="button"
      aria-pressed={who === side}
      onClick={() => {
        setSide(who);
      }}
    >
      <span className="truncated">{toElements(title)}</span>
    </button>
  );

  return (
    <PageLayout
      title={t('review.title')}
      header={
        <>
          <ResultHeader subject={subject} />
          {isOwnMatch(review) && <HabitsButton habits={review.habits} crowded />}
        </>
      }
      notice={notice}
    >
      <main className="review">
        <ReviewBoard
          key={side}
          review={review}
          shooter={shooter}
          step={step}
          showFleet={showFleet}
        />
        <Stepper
          unit="shot"
          count={shooting.shots.length}
          caption={shotCaption(shooting, step, review.exact)}
          step={step}
          onStep={setStep}
        />
        <div className="analysis">
          <div className="row">
            {shooters.length > 1 ? (
              <div className="segmented-control" role="group" aria-label={t('review.whose')}>
                {shooters.map(choice)}
              </div>
            ) : (
              <h2 className="grow truncated">{toElements(shooter.title)}</h2>
            )}
            <RetryButton side={side} step={step} />
            {shooting.fleet ? (
              <Switch on={showFleet} onChange={setShowFleet}>
                {t('review.show-fleet')}
              </Switch>
            ) : (
              <p className="small muted">{t('review.no-fleet')}</p>
            )}
          </div>
          <ScoreCard shooting={shooting} byExpert={byExpert} />
          <div className="review-course">
            {review.recordKind === 'match' ? (
              <>
                <WinChart
                  {...review.winChances}
                  shooters={shooters}
                  chosen={shooter}
                  step={step}
                  onStep={setStep}
                />
                <Placement shotAt={review[otherSide(side)]} />
              </>
            ) : (
              <LostShotsChart chosen={shooter} step={step} onStep={setStep} />
            )}
          </div>
          <Lessons shooting={shooting} step={step} onStep={setStep} />
          <Verdict {...subject} />
        </div>
      </main>
    </PageLayout>
  );
}
