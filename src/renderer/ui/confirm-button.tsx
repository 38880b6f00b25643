import { useState, type ComponentProps, type ReactNode } from 'react';
import { Dialog } from './dialog';

interface ConfirmButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  question: Omit<ComponentProps<typeof Dialog>, 'onCancel' | 'children'>;
  /** The buttons that go ahead. */
  choices: ReactNode;
}

/** A button for something that cannot be undone: it asks first. */
export function ConfirmButton({ question, choices, ...button }: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const ask = (): void => {
    setAsking(true);
  };
  const stopAsking = (): void => {
    setAsking(false);
  };

  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={ask} {...button} />
      {asking && (
        <Dialog {...question} onCancel={stopAsking}>
          <div className="row" onClick={stopAsking}>
            {choices}
          </div>
        </Dialog>
      )}
    </>
  );
}
