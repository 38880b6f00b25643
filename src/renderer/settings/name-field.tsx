import { useId, useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../game/text';
import { useActions } from '../store/use-actions';
import { t } from '../text/language';
import { TextBox } from '../ui/text-box';

/**
 * Keeps its own text while it is typed in, since the name that comes back is tidied and late, and
 * would move the caret. Otherwise it shows the stored name, so that two fields always agree.
 */
export function NameField({ name }: { name: string }): ReactNode {
  const { send } = useActions();
  const [draft, setDraft] = useState<string>();
  const id = useId();
  return (
    <div className="name-field stack">
      <label htmlFor={id}>{t('settings.name')}</label>
      <TextBox
        id={id}
        dir="auto"
        placeholder={t('settings.name-placeholder')}
        maxLength={MAX_NAME_LENGTH}
        value={draft ?? name}
        onChange={(text) => {
          setDraft(text);
          send({ type: 'rename', name: text });
        }}
        onBlur={() => {
          setDraft(undefined);
        }}
      />
    </div>
  );
}
