import type { ComponentProps, ReactNode } from 'react';
import type { Intent } from '../../machine/api/intent';
import { useActions } from '../store/use-actions';

interface IntentButtonProps extends Omit<ComponentProps<'button'>, 'onClick' | 'disabled'> {
  intent: Intent;
  /** Looks and acts disabled, but keeps the focus. */
  unavailable?: boolean;
}

export function IntentButton({ intent, unavailable, ...button }: IntentButtonProps): ReactNode {
  const { send } = useActions();
  return (
    <button
      type="button"
      aria-disabled={unavailable}
      onClick={() => {
        if (!unavailable) send(intent);
      }}
      {...button}
    />
  );
}
