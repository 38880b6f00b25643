import { useId, useState, type ReactNode } from 'react';
import { MISSES } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';

/** Keeps its own value while it has the focus: a late `misses` would undo a quick second key. */
function MissesSlider({ misses }: { misses: number }): ReactNode {
  const { send } = useActions();
  const [chosen, setChosen] = useState<number>();
  const id = useId();

  // Unlike React's onChange, this comes only at the end of a drag, so the room is told once.
  function tellWhenSettled(slider: HTMLInputElement): () => void {
    const tell = (): void => {
      send({ type: 'allow-misses', misses: slider.valueAsNumber });
    };
    slider.addEventListener('change', tell);
    return () => {
      slider.removeEventListener('change', tell);
    };
  }

  return (
    <div className="misses-slider row">
      <label htmlFor={id}>{t('race.misses-allowed')}</label>
      <input
        ref={tellWhenSettled}
        id={id}
        type="range"
        min={MISSES.least}
        max={MISSES.most}
        value={chosen ?? misses}
        onChange={({ target }) => {
          setChosen(target.valueAsNumber);
        }}
        onBlur={() => {
          setChosen(undefined);
        }}
      />
      <span className="display" aria-hidden>
        {chosen ?? misses}
      </span>
    </div>
  );
}

/** The next round's limit. The host sets it here, and the others see it change in the same place. */
export function MissLimit({ race }: { race: RaceView }): ReactNode {
  const { misses, mayStart, running, link, shots, missesLeft } = race;
  if (running || link.status === 'closed') return null;
  if (mayStart) return <MissesSlider misses={misses} />;
  const before = missesLeft + shots.filter(({ result }) => result === 'miss').length;
  return (
    <p className="misses-slider row" data-changed={before !== misses}>
      <span className="label grow">
        {before === misses ? t('race.misses-allowed') : t('race.misses-changed', { before })}
      </span>{' '}
      <span className="display">{misses}</span>
    </p>
  );
}
