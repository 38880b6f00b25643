import { useId, useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../game/text';
import { useActions } from '../actions';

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
      <label htmlFor={id}>Your name</label>
      <input
        id={id}
        dir="auto"
        placeholder="What your opponent will see"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={draft ?? name}
        onChange={(event) => {
          setDraft(event.target.value);
          send({ type: 'rename', name: event.target.value });
        }}
        onBlur={() => {
          setDraft(undefined);
        }}
      />
    </div>
  );
}
