import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => void;
}

/** The key code of every key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Safari ends a composition before it reports the key that ended it, so only the code tells. */
function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing has replaced it for this
  return nativeEvent.isComposing || nativeEvent.keyCode === INPUT_METHOD_KEY;
}

/** Submits without loading a page, and not on the Enter that picks a word in an input method. */
export function Form({ onSubmit, ...form }: FormProps): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      onKeyDownCapture={(event) => {
        if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
      }}
      {...form}
    />
  );
}
