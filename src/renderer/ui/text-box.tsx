import type { ComponentProps, ReactNode } from 'react';

interface TextBoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (text: string) => void;
}

/** For a name, an address or a cell, none of which is to be completed or corrected. */
export function TextBox({ onChange, ...input }: TextBoxProps): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      maxLength={2000}
      onChange={({ target }) => {
        onChange(target.value);
      }}
      {...input}
    />
  );
}
