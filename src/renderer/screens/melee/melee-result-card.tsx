import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MeleeEndingView, MeleeView } from '../../../machine/api/melee-view';
import { ResultCard, type Figure } from '../../play/result-card';
import { ReviewButton } from '../../play/review-button';
import { t } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';
import { placeOf } from './players';
import { Podium } from './podium';
import { storyOf } from './story';

function figuresOf({ players }: MeleeView): Figure[] {
  const me = players.find((player) => player.me);
  const place = me && placeOf(me, players);
  if (!place) return [];
  return [
    { label: t('melee.figure.place'), value: t('melee.place', { place }) },
    { label: t('melee.figure.points'), value: me.points },
    ...(me.total === me.points ? [] : [{ label: t('melee.figure.total'), value: me.total }]),
  ];
}

interface MeleeResultCardProps {
  melee: MeleeView;
  ending: MeleeEndingView;
  /** The player whose board is shown large, behind the card. */
  enlarged: number | undefined;
  canRematch: boolean;
  witnessed: boolean;
}

/** It covers the large board, and leaves every fleet in sight. */
export function MeleeResultCard(props: MeleeResultCardProps): ReactNode {
  const { melee, ending, enlarged, canRematch, witnessed } = props;
  const hasResult = ending.result !== 'none';
  return (
    <ResultCard
      {...storyOf(melee, ending)}
      podium={hasResult && <Podium players={melee.players} />}
      figures={hasResult ? figuresOf(melee) : []}
      witnessed={witnessed}
      bySinking={hasResult && melee.players.some((p) => !p.afloat && !p.out)}
      onRight
      covers={enlarged}
    >
      {canRematch && (
        <IntentButton intent={{ type: 'rematch' }} className="primary">
          <RotateCcw /> {t('rematch.button')}
        </IntentButton>
      )}
      {hasResult && <ReviewButton />}
    </ResultCard>
  );
}
