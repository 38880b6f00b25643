import type { ComponentProps, ReactNode } from 'react';
import { TOUCH_SCREEN } from '../input/controls';

interface TextBoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (text: string) => void;
}

/** For a name, an address or a cell, none of which is to be completed or corrected. */
export function TextBox({ onChange, autoFocus, ...input }: TextBoxProps): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      // On a touch screen, the focus would raise a keyboard that nobody asked for.
      autoFocus={autoFocus && !matchMedia(TOUCH_SCREEN).matches}
      maxLength={2000}
      onChange={({ target }) => {
        onChange(target.value);
      }}
      {...input}
    />
  );
}
