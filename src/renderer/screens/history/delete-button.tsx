import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../text/language';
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
      aria-label={t('history.delete')}
      aria-describedby={describedBy}
      title={t('history.delete')}
      question={{
        title: t('history.delete.title'),
        text: warning,
        cancel: t('button.keep'),
      }}
      choices={
        <IntentButton intent={{ type: 'delete-record', id }} className="danger">
          {t('history.delete.confirm')}
        </IntentButton>
      }
    >
      <Trash2 />
    </ConfirmButton>
  );
}
