import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsWebGuest } from '../store/use-web-guest';
import { t } from '../text/language';
import { IntentButton } from '../ui/intent-button';

/** Opens a review of the game that has just ended. A guest's page has none. */
export function ReviewButton(): ReactNode {
  if (useIsWebGuest()) return null;
  return (
    <IntentButton intent={{ type: 'review' }}>
      <ChartLine /> {t('button.review')}
    </IntentButton>
  );
}
