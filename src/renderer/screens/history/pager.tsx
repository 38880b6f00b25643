import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';

export function Pager({ page, pages }: { page: number; pages: number }): ReactNode {
  const turnTo = (to: number, label: string, icon: ReactNode): ReactNode => (
    <IntentButton
      intent={{ type: 'history-page', page: to }}
      unavailable={to === page || to < 0 || to >= pages}
      className="compact"
      aria-label={label}
      title={label}
    >
      {icon}
    </IntentButton>
  );
  return (
    <nav className="pager row" aria-label={t('pager.label')}>
      {turnTo(0, t('pager.first'), <ChevronsLeft />)}
      {turnTo(page - 1, t('pager.previous'), <ChevronLeft />)}
      <p className="small muted" aria-live="polite">
        {t('pager.page', { page: page + 1, pages })}
      </p>
      {turnTo(page + 1, t('pager.next'), <ChevronRight />)}
      {turnTo(pages - 1, t('pager.last'), <ChevronsRight />)}
    </nav>
  );
}
