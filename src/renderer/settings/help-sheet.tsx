import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Screen } from '../../machine/api/view';
import { ShotMarker } from '../board/shot-marker';
import { useWording } from '../input/use-wording';
import { usePreference } from '../store/use-preferences';
import { howToPlay, type Game } from '../text/how-to-play';
import { t } from '../text/language';
import { describeRules, rulesTitle } from '../text/rules';
import { Sheet } from '../ui/dialog';
import './help-sheet.css';

const GAMES: Partial<Record<Screen['kind'], Game>> = {
  race: 'race',
  'race-menu': 'race',
  melee: 'melee',
};
const MARKS = ['miss', 'hit', 'sunk'] as const;

/** How to play the game that is on the screen, or else a match. */
export function HelpSheet({ screen, onClose }: { screen: Screen; onClose: () => void }): ReactNode {
  const [learnt, setLearnt] = usePreference('learnt');
  const worded = useWording();
  const game = GAMES[screen.kind] ?? 'match';

  return (
    <Sheet title={t('how-to-play.title')} onClose={onClose}>
      <ol className="how-to-play stack">
        {howToPlay(game, worded).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {(screen.kind === 'match' || screen.kind === 'two-players') && (
        <p className="muted">
          <strong>{t('heading-alone', { heading: rulesTitle(screen.rules.name) })}</strong>
          {t('between-sentences')}
          {describeRules(screen.rules)}
        </p>
      )}
      <div className="mark-legend row">
        {MARKS.map((mark) => (
          <p key={mark} className="row">
            <span>
              <ShotMarker result={mark} />
            </span>
            {t(`how-to-play.mark.${mark}`)}
          </p>
        ))}
        {game === 'match' && learnt.length > 0 && (
          <button
            type="button"
            className="compact"
            onClick={() => {
              setLearnt([]);
              onClose();
            }}
          >
            <Lightbulb /> {t('hint.restart')}
          </button>
        )}
      </div>
    </Sheet>
  );
}
