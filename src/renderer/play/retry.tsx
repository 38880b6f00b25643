import { ArrowLeft, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sentence } from '../../game/sentence';
import type { RetryView } from '../../machine/api/retry-view';
import { TitleBar } from '../layout/title-bar';
import { t, toText } from '../text/language';
import { retryStory, retryTerms, retryTitle } from '../text/retry';
import { IntentButton } from '../ui/intent-button';
import { ResultCard } from './result-card';

/** Neither asks first, because a retry has nothing to lose. */
function WaysOn({ retry, inHeader }: { retry: RetryView; inHeader?: boolean }): ReactNode {
  return (
    <>
      <IntentButton
        intent={{ type: 'retry', ...retry.from }}
        className={inHeader ? 'compact' : 'primary'}
      >
        <RotateCcw /> {t('retry.again')}
      </IntentButton>
      <IntentButton intent={{ type: 'end-retry' }} className={inHeader ? 'compact' : undefined}>
        {inHeader && <ArrowLeft />} {t('retry.back')}
      </IntentButton>
    </>
  );
}

interface RetryHeaderProps {
  retry: RetryView;
  subtitle: string;
  /** The result card has the buttons. */
  isOver: boolean;
}

export function RetryHeader({ retry, subtitle, isOver }: RetryHeaderProps): ReactNode {
  return (
    <TitleBar title={toText(retryTitle(retry))}>
      <p className="subtitle muted truncated">{subtitle}</p>
      <div className="row">{!isOver && <WaysOn retry={retry} inHeader />}</div>
    </TitleBar>
  );
}

export function UnscoredCard({ retry }: { retry: RetryView }): ReactNode {
  return (
    <section className="card panel" aria-label={t('retry.unscored.title')}>
      <h2>{t('retry.unscored.title')}</h2>
      <p className="small muted">{toText(retryTerms(retry))}</p>
    </section>
  );
}

interface RetryResultCardProps {
  retry: RetryView;
  headline: Sentence;
  won: boolean;
  /** All that the player's side has fired, the replayed ones included. */
  shots: number;
  witnessed: boolean;
  bySinking: boolean;
}

export function RetryResultCard({ retry, won, shots, ...card }: RetryResultCardProps): ReactNode {
  return (
    <ResultCard
      {...card}
      mood={won ? 'win' : 'loss'}
      story={retryStory(retry, shots, won)}
      figures={[
        { label: t('retry.figure.shots'), value: shots },
        { label: t('retry.figure.original'), value: retry.original.shots },
      ]}
    >
      <WaysOn retry={retry} />
    </ResultCard>
  );
}
