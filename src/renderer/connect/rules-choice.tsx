import { useId, useState, type ReactNode } from 'react';
import { RULES_NAMES, isRulesName, type RulesName } from '../../game/rules';
import { useActions } from '../store/use-actions';
import { usePreferences } from '../store/use-preferences';
import { t } from '../text/language';
import { Select } from '../ui/select';

/** Keeps its own choice: one that came back late would undo a quick second arrow key. */
export function RulesChoice({ rules }: { rules?: RulesName }): ReactNode {
  const { send } = useActions();
  const preferred = usePreferences().rules;
  const [chosen, setChosen] = useState<RulesName>();
  const id = useId();
  return (
    <div className="row">
      <label htmlFor={id}>{t('rules.label')}</label>
      <Select
        id={id}
        value={chosen ?? rules ?? preferred}
        onChange={({ target: { value } }) => {
          if (!isRulesName(value)) return;
          setChosen(value);
          send({ type: 'prefer', change: { rules: value } });
        }}
      >
        {RULES_NAMES.map((name) => (
          <option key={name} value={name}>
            {t(`rules.choice.${name}`)}
          </option>
        ))}
      </Select>
    </div>
  );
}
