import { useId, useState, type ReactNode } from 'react';
import { RULES_NAMES, isRulesName, type RulesName } from '../../game/rules';
import { useActions } from '../store/use-actions';
import { usePreferences } from '../store/use-preferences';
import './rules-choice.css';

const CHOICES: Readonly<Record<RulesName, string>> = {
  classic: 'Classic: one shot a turn',
  streak: 'Streak: a hit fires again',
  salvo: 'Salvo: a shot for each ship afloat',
  russian: 'Russian: ten ships that never touch',
};

/** Keeps its own choice: one that came back late would undo a quick second arrow key. */
export function RulesChoice({ rules }: { rules?: RulesName }): ReactNode {
  const { send } = useActions();
  const preferred = usePreferences().rules;
  const [chosen, setChosen] = useState<RulesName>();
  const id = useId();
  return (
    <div className="rules-choice row">
      <label htmlFor={id}>Rules</label>
      <select
        id={id}
        className="grow"
        value={chosen ?? rules ?? preferred}
        onChange={({ target: { value } }) => {
          if (!isRulesName(value)) return;
          setChosen(value);
          send({ type: 'prefer', change: { rules: value } });
        }}
      >
        {RULES_NAMES.map((name) => (
          <option key={name} value={name}>
            {CHOICES[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
