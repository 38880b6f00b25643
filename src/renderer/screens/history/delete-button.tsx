import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';

interface DeleteButtonProps {
  id: string;
  /** What will be lost. */
  warning: ReactNode;
  describedBy: string;
}

export function DeleteButton({ id, warning, describedBy }: DeleteButtonProps): ReactNode {
  return (
    <ConfirmButton
      className="compact quiet muted"
      aria-label="Delete"
      aria-describedby={describedBy}
      title="Delete"
      question={{ title: 'Delete this record?', text: warning, cancel: 'Keep it' }}
      choices={
        <IntentButton intent={{ type: 'delete-record', id }} className="danger">
          Yes, delete
        </IntentButton>
      }
    >
      <Trash2 />
    </ConfirmButton>
  );
}
