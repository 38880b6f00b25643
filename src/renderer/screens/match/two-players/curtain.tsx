import { EyeOff, Ship } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence } from '../../../../game/sentence';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import { t, toElements } from '../../../text/language';
import { IntentButton } from '../../../ui/intent-button';
import { namesFor } from './seats';
import './curtain.css';

/** Stands where the boards will be. There is nothing behind it until it is lifted. */
export function Curtain({ match }: { match: TwoPlayersView }): ReactNode {
  const names = namesFor(match);
  return (
    <section className="curtain">
      <div className="stack">
        <EyeOff />
        <h2>{toElements(sentence('two-players.curtain.title', names))}</h2>
        <IntentButton intent={{ type: 'lift-curtain' }} className="primary" autoFocus>
          <Ship /> {t('two-players.curtain.lift', names)}
        </IntentButton>
      </div>
    </section>
  );
}
