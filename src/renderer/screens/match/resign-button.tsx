import type { ReactNode } from 'react';
import { t } from '../../text/language';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';

export function ResignButton(): ReactNode {
  return (
    <ConfirmButton
      className="compact"
      question={{
        title: t('resign.title'),
        text: t('resign.text'),
        cancel: t('resign.cancel'),
      }}
      choices={
        <IntentButton intent={{ type: 'resign' }} className="danger">
          {t('resign.confirm')}
        </IntentButton>
      }
    >
      {t('resign.button')}
    </ConfirmButton>
  );
}
