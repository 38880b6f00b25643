import { useId, useState, type ReactNode } from 'react';
import { MISSES } from '../../../game/race';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';

/** Keeps its own value while it has the focus: a late `misses` would undo a quick second key. */
export function MissesSlider({ misses }: { misses: number }): ReactNode {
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
