import { useId, useState, type ReactNode } from 'react';
import { LEVELS, type Level } from '../../game/computer/levels';
import { useActions } from '../actions';
import { capitalised } from '../controls/wording';
import { usePreferences } from '../preferences';

/** Keeps its own choice: one that came back late would undo a quick second arrow key. */
export function LevelChoice(): ReactNode {
  const { level } = usePreferences();
  const { send } = useActions();
  const [chosen, setChosen] = useState<Level>();
  const group = useId();
  return (
    <div role="radiogroup" aria-label="Computer level" className="segments">
      {LEVELS.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            checked={choice === (chosen ?? level)}
            onChange={() => {
              setChosen(choice);
              send({ type: 'prefer', change: { level: choice } });
            }}
          />
          {capitalised(choice)}
        </label>
      ))}
    </div>
  );
}
