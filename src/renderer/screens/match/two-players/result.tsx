import type { ReactNode } from 'react';
import { sunkShips } from '../../../../game/shots';
import { otherSeat, type Seat } from '../../../../game/turn';
import type { TwoPlayersResult, TwoPlayersView } from '../../../../machine/api/two-players-view';
import { ResultCard } from '../../../play/result-card';
import { t } from '../../../text/language';
import { hitsIn } from '../../../text/shots';
import { RematchAndReview } from '../match-result-card';
import { tellEnding } from './prompt';
import { watersFiredAtBy } from './seats';

interface ResultProps {
  match: TwoPlayersView;
  ending: TwoPlayersResult;
  witnessed: boolean;
}

/** It covers the loser's board, so that both can see where the winner's last ships were hiding. */
export function Result({ match, ending, witnessed }: ResultProps): ReactNode {
  const { winner, reason, mayRematch, recorded } = ending;
  const first = winner ?? 'host';
  const fired = (seat: Seat) => watersFiredAtBy(seat, match).shots;
  const tally = (count: (seat: Seat) => number): string =>
    t('result-card.tally', { mine: count(first), theirs: count(otherSeat(first)) });
  return (
    <ResultCard
      mood={winner ? 'win' : 'undecided'}
      {...tellEnding(match, ending)}
      figures={[
        {
          label: t('result-card.ships-sunk'),
          value: tally((seat) => sunkShips(fired(seat)).length),
        },
        { label: t('two-players.hits'), value: tally((seat) => hitsIn(fired(seat))) },
        { label: t('two-players.matches-won'), value: tally((seat) => match.score[seat]) },
      ]}
      witnessed={witnessed}
      bySinking={reason === 'sunk'}
      onRight={winner === 'host'}
    >
      <RematchAndReview mayRematch={mayRematch} recorded={recorded} />
    </ResultCard>
  );
}
