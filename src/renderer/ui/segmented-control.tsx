import { useId, useState, type ReactNode } from 'react';

interface SegmentedControlProps<Choice> {
  label: string;
  choices: readonly Choice[];
  nameOf: (choice: Choice) => ReactNode;
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** Keeps its own choice while it has the focus: a late `value` would undo a quick second key. */
export function SegmentedControl<Choice extends string>(
  props: SegmentedControlProps<Choice>,
): ReactNode {
  const { label, choices, nameOf, value, onChange } = props;
  const [chosen, setChosen] = useState<Choice>();
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="segmented-control"
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) setChosen(undefined);
      }}
    >
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            checked={choice === (chosen ?? value)}
            onChange={() => {
              setChosen(choice);
              onChange(choice);
            }}
          />
          {nameOf(choice)}
        </label>
      ))}
    </div>
  );
}
