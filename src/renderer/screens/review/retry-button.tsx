import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReviewStep } from '../../../machine/api/retry-view';
import { t } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';

export function RetryButton({ side, step }: ReviewStep): ReactNode {
  return (
    <IntentButton intent={{ type: 'retry', side, step }} className="compact">
      <Play /> {t('retry.button')}
    </IntentButton>
  );
}
