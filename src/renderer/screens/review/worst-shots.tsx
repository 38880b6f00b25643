import type { ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { percent } from '../../board/heat';

interface GiveawaysProps {
  shooting: PlayerShotsView;
  step: number;
  onStep: (step: number) => void;
}

function emptyText({ shots, rating }: PlayerShotsView): string {
  if (shots.length === 0) return 'No shots, so nothing was given away.';
  return rating ? 'None: every shot was at or near a likeliest cell.' : 'Being worked out.';
}

export function WorstShots({ shooting, step, onStep }: GiveawaysProps): ReactNode {
  const named = (shooting.rating?.giveaways ?? []).flatMap((index) => {
    const shot = shooting.rated[index];
    return shot ? [{ index, ...shot }] : [];
  });
  return (
    <section className="worst-shots" aria-label="Gave away most">
      <h2>Gave away most</h2>
      <div>
        {named.length === 0 && <p className="small muted">{emptyText(shooting)}</p>}
        {named.map(({ index, cell, chance, likeliest, likeliestChance }) => (
          <button
            key={index}
            type="button"
            aria-current={index === step}
            onClick={() => {
              onStep(index);
            }}
          >
            <span>Shot {index + 1}</span>{' '}
            <span className="muted">
              {formatCell(cell)} {percent(chance)} vs {formatCell(likeliest)}{' '}
              {percent(likeliestChance)}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
