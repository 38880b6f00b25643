import { useState, type ReactNode } from 'react';
import type { MeleeReview as Reviewed, ReviewView } from '../../../../machine/api/history-view';
import type { Notice } from '../../../../machine/api/view';
import { PageLayout } from '../../../layout/page-layout';
import { StandingsTable } from '../../../play/standings-table';
import { t, toElements } from '../../../text/language';
import { Switch } from '../../../ui/switch';
import { ResultHeader, Verdict } from '../result-header';
import { Stepper } from '../stepper';
import { isOpenedFile } from '../subject';
import { describeCheats, describePart, meleeFindings, volleyCaption } from './melee-text';
import { PlayerBoard } from './player-board';
import { standingsAt } from './standings';
import './melee-review.css';

interface MeleeReviewProps {
  review: ReviewView<Reviewed>;
  notice?: Notice;
}

/** It opens on the final standings. Each earlier step shows one volley, just after it landed. */
export function MeleeReview({ review, notice }: MeleeReviewProps): ReactNode {
  const { players, volleys } = review;
  const [step, setStep] = useState(volleys.length);
  const [showFleets, setShowFleets] = useState(true);
  const findings = meleeFindings(review);
  return (
    <PageLayout
      title={t('review.title')}
      header={<ResultHeader subject={findings} />}
      notice={notice}
    >
      <main className="review melee-review">
        <div className="melee-review-boards">
          <ul aria-label={t('melee.players')} data-players={players.length}>
            {players.map((player, index) => (
              <PlayerBoard
                key={index}
                player={player}
                index={index}
                step={step}
                caption={describePart(
                  player,
                  volleys[step]?.find((pick) => pick.player === index),
                )}
                showFleet={showFleets}
                isYou={player.me && !isOpenedFile(review)}
              />
            ))}
          </ul>
        </div>
        <Stepper
          unit="volley"
          count={volleys.length}
          step={step}
          caption={volleyCaption(review, step)}
          onStep={setStep}
        />
        <div className="melee-review-side panel stack">
          <StandingsTable standings={standingsAt(review, step)} />
          <Switch on={showFleets} onChange={setShowFleets}>
            {t('melee-review.show-fleets')}
          </Switch>
          <Verdict {...findings} />
          <p className="small muted">{toElements(describeCheats(review))}</p>
        </div>
      </main>
    </PageLayout>
  );
}
